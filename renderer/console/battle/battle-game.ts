import type { Unit } from '#shared/battle/model';
import type { BattleView, Figure } from '#shared/battle/views';
import type { BattlePlay } from '#shared/campaign/views';
import type { OpenGame } from '../game/open-game.svelte';

export type BattleGame = OpenGame<BattlePlay>;

export const unitIn = ({ battle }: BattleView, id: string | null | undefined): Unit | undefined =>
  battle.units.find((unit) => unit.id === id);

export const onTableIn = ({ scene }: BattleView): Figure[] =>
  scene.figures.filter(({ status }) => status === 'on-table');

/** The units of the side to act that have no token. */
export const readyIn = (view: BattleView): Figure[] =>
  onTableIn(view).filter(({ side, yellow, red }) => side === view.battle.side && !yellow && !red);

/** The attack that is waiting for its dice. */
export function declaredAttack({ past, now }: BattleGame) {
  const command = now.play.pending?.command;
  return !past && command?.do === 'attack' ? command : undefined;
}

/** Whether an attack's dice are in, and only its doubles effect is left. It can then be finished or cancelled, but not changed. */
export const isAttackRolled = (game: BattleGame): boolean =>
  declaredAttack(game) !== undefined && (game.now.play.pending?.asked.length ?? 0) > 1;
