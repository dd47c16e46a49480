import type { Battle, Unit } from '#shared/battle/model';
import type { Refusal } from '#shared/game/refusal';
import { noSight, unfitToAttack } from './attack';
import { groundOf } from '../ground/ground';
import { onTable } from './units';

/** Why a unit cannot join those already attacking the target; empty if it can. */
export function checkJoining(battle: Battle, unit: Unit, attackers: readonly Unit[], target: Unit): Refusal[] {
  const mustSee = battle.options.supportSeesTargetOnly ? [target] : [target, ...attackers];
  return [...unfitToAttack(battle, unit, target), ...mustSee.flatMap((other) => noSight(battle, unit, other))];
}

/** A largest group in which every two agree: a branch-and-bound search, bounded by a greedy colouring. */
function largestClique<T>(items: readonly T[], agree: (a: T, b: T) => boolean): T[] {
  let best: T[] = [];
  const grow = (group: T[], candidates: readonly T[]): void => {
    if (group.length > best.length) best = group;
    // No two of one colour agree, so a group takes at most one from each.
    const colours: T[][] = [];
    for (const item of candidates) {
      const colour = colours.find((members) => members.every((member) => !agree(item, member)));
      if (colour) colour.push(item);
      else colours.push([item]);
    }
    const ordered = colours.flatMap((members, index) => members.map((item) => ({ item, bound: index + 1 })));
    for (let next = ordered.pop(); next && group.length + next.bound > best.length; next = ordered.pop()) {
      const { item } = next;
      grow(
        [...group, item],
        ordered.map((entry) => entry.item).filter((other) => agree(item, other)),
      );
    }
  };
  grow([], items);
  return best;
}

/** The most supporters that can join the primary together. One that shuts out two others is left behind. */
export function mostSupport(battle: Battle, primary: Unit, target: Unit): Unit[] {
  const able = onTable(battle, primary.side).filter(
    (unit) => unit !== primary && unit !== target && checkJoining(battle, unit, [primary], target).length === 0,
  );
  if (battle.options.supportSeesTargetOnly) return able;
  const ground = groundOf(battle);
  const sees = able.map((a, row) => able.slice(0, row).map((b) => ground.sightBlock(a, b) === null));
  const group = largestClique([...able.keys()], (a, b) => sees[Math.max(a, b)]?.[Math.min(a, b)] ?? false);
  return able.filter((_, index) => group.includes(index));
}
