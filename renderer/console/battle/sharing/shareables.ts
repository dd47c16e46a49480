import { centreOf, distance, type Point } from '#shared/geometry/points';
import type { Share } from '#shared/api/overlay';
import { declaredAttack, isAttackRolled, unitIn, type BattleGame } from '../battle-game';
import type { Toolbox } from '../tools/toolbox.svelte';

export interface Shareable {
  /** What it is of. Sharing it ends when this is no longer on offer. */
  subject: string;
  label: string;
  share: Share;
}

const OF_A_UNIT = { profile: 'Profile', reach: 'Reach', sight: 'Sight lines' } as const;

/** What the console is showing that the players could be shown too. Nothing of a hidden unit is offered. */
export function shareablesIn(game: BattleGame, tools: Toolbox): Shareable[] {
  const { view } = game.now;
  const isSecret = (end: Point): boolean =>
    view.battle.units.some(({ hidden, at }) => hidden && distance(centreOf(at), end) === 0);
  if (game.past || game.now.unseen) return [];
  if (tools.ruler) {
    const { ends } = tools.ruler;
    if (!ends || isSecret(ends.from) || isSecret(ends.to)) return [];
    const kind = tools.name === 'sight' ? 'sight-tool' : 'ruler';
    return [{ subject: kind, label: kind === 'ruler' ? 'Ruler' : 'Sight lines', share: { kind, ...ends } }];
  }
  const attack = declaredAttack(game);
  if (attack) {
    const subject = `odds ${view.battle.turn} ${attack.primary}`;
    return isAttackRolled(game) ? [] : [{ subject, label: 'Odds', share: { kind: 'odds' } }];
  }
  const unit = unitIn(view, tools.move.lifted ?? tools.select.selected);
  if (!unit || unit.hidden) return [];
  const placed = !view.battle.tape && unit.status === 'on-table';
  return (placed ? (['profile', 'reach', 'sight'] as const) : (['profile'] as const)).map((kind) => ({
    subject: `${kind} ${unit.id}`,
    label: OF_A_UNIT[kind],
    share: { kind, unit: unit.id },
  }));
}
