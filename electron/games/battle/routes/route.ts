import { MOST_POSES } from '#shared/battle/commands';
import type { Battle, Unit } from '#shared/battle/model';
import { centreOf, type Pose } from '#shared/geometry/points';
import { isUnblocked, isWayClear, lengthOf } from '../rules/move';
import { keptAnswers } from './kept';
import { RouteTree } from './route-tree';

const keptTree = keptAnswers<RouteTree>(16);

export const treeFrom = (battle: Battle, unit: Unit, before: readonly Pose[]): RouteTree =>
  keptTree(battle, [unit.id, before], () => new RouteTree(battle, unit, before));

/** The path with a turn on the spot at its end, if the heading is not that already. */
export function turnedTo(unit: Unit, path: readonly Pose[], degrees: number): readonly Pose[] {
  const [x, y, heading] = path.at(-1) ?? unit.at;
  return heading === degrees ? path : [...path, [x, y, degrees]];
}

/**
 * The path carried on to a pose by the shortest legal way, or null if none is found. A route that is only too long is
 * still given. A unit that is to end at another heading turns before it sets off, or else on the last leg.
 */
export function routeTo(battle: Battle, unit: Unit, before: readonly Pose[], end: Pose): Pose[] | null {
  const straight = [...before, end];
  if (isUnblocked(battle, unit, straight)) return straight;
  const starts = new Set([before, turnedTo(unit, before, end[2])]);
  const routes = [...starts].flatMap((start) => {
    const rest = treeFrom(battle, unit, start).routeTo(centreOf(end));
    return rest && start.length + rest.length <= MOST_POSES ? [[...start, ...rest.slice(0, -1), end]] : [];
  });
  if (starts.size === 1) return routes[0] ?? null;
  const byLength = routes.sort((a, b) => lengthOf(unit, a) - lengthOf(unit, b));
  return byLength.find((route) => isWayClear(battle, unit, route)) ?? byLength[0] ?? null;
}

/** The path through each of the stops in turn, and how many poses it takes to each. A stop with no route is gone to straight. */
export function routeThrough(battle: Battle, unit: Unit, stops: readonly Pose[]): { path: Pose[]; stops: number[] } {
  let path: Pose[] = [];
  const reached = stops.map((stop) => {
    path = routeTo(battle, unit, path, stop) ?? [...path, stop];
    return path.length;
  });
  return path.length > MOST_POSES
    ? { path: [...stops], stops: stops.map((_, index) => index + 1) }
    : { path, stops: reached };
}
