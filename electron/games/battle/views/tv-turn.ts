import { factionsOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import type { GameMetadata } from '#shared/campaign/model';
import type { TvTurn } from '../../kind';
import { isFogged } from '../rules/fog';

/** A side that plays the computer has the TV to itself, and no curtain falls between its turns. */
export function tvTurnOf(battle: Battle, { title, computer }: GameMetadata): TvTurn | null {
  const sides = SIDES.filter((each) => !computer?.levels[each]);
  const [first, second] = sides;
  if (!isFogged(battle) || battle.result || !first || (second && battle.phase === 'dice-off')) return null;
  const { turn, phase } = battle;
  const side = second && turn > 0 ? battle.side : first;
  const stage = turn > 0 ? `Turn ${turn}` : 'Deployment';
  return {
    key: second ? `${side} ${phase === 'set-up' ? phase : turn}` : side,
    sides,
    curtain: { kind: 'curtain', title, side, factions: factionsOf(battle), stage },
  };
}
