import {
  area,
  difference,
  EndType,
  FillRule,
  inflatePaths,
  intersect,
  JoinType,
  simplifyPaths,
  union,
} from 'clipper2-ts';
import type { Path64 } from 'clipper2-ts';
import type { Battle, Unit } from '#shared/battle/model';
import { footprint, outerRadius } from '#shared/geometry/bases';
import { centreOf, distance, type Point, type Pose } from '#shared/geometry/points';
import { convexHull, type Outline, type Region } from '#shared/geometry/polygons';
import { depthFrom } from '../ground/edges';
import { longest } from '../rules/furthest';
import { isWayClear } from '../rules/move';
import { onTable } from '../rules/units';
import { FULL_TURN, QUARTER_TURN } from './corners';
import { fan } from './fan';
import { keptAnswers } from './kept';
import { routeThrough, treeFrom, turnedTo } from './route';
import type { Branch, RouteTree } from './route-tree';

/** Clipper works in whole numbers. */
const STEPS_PER_CM = 1000;
/** Fans overlap by this angle, and grow by this length, so that no crack is left between them. */
const OVERLAP = 0.05;
const SEAM_CM = 0.02;
const LEAST_AREA_CM2 = 0.02;

const toPath = (outline: Outline): Path64 =>
  outline.map(([x, y]) => ({ x: Math.round(x * STEPS_PER_CM), y: Math.round(y * STEPS_PER_CM) }));

const angleOf = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** The same direction, as the angle that is nearest to another. */
const near = (angle: number, other: number): number => angle + FULL_TURN * Math.round((other - angle) / FULL_TURN);

/** The directions in which a branch goes where its parent cannot: from straight on, round to the side of its obstacle. */
function wedgeOf({ at, bend, parent, isOpen }: Branch): [number, number] {
  if (isOpen || !bend || !parent) return [0, FULL_TURN];
  const facing = (bend.from + bend.to) / 2;
  const ahead = near(angleOf(parent.at, at), facing);
  const along = ahead < facing ? bend.from - QUARTER_TURN : bend.to + QUARTER_TURN;
  return ahead < facing ? [Math.min(along, ahead), ahead + OVERLAP] : [ahead - OVERLAP, Math.max(along, ahead)];
}

function fansOf({ branches, obstacles, range }: RouteTree): Outline[] {
  const onward = new Map<Branch | null, Point[]>();
  for (const { parent, at } of branches) onward.set(parent, [...(onward.get(parent) ?? []), at]);
  return branches.map((branch) => {
    const { at, length, crossed } = branch;
    const [from, to] = wedgeOf(branch);
    const lengthAt = (angle: number): number =>
      obstacles.freeLength({ x: at[0], y: at[1], dx: Math.cos(angle), dy: Math.sin(angle) }, range - length, crossed);
    const toBends = (onward.get(branch) ?? []).map((next) => near(angleOf(at, next), (from + to) / 2));
    const within = toBends.filter((angle) => angle > from && angle < to);
    return [at, ...fan(at, [from, to], lengthAt, within)];
  });
}

/** Where the unit's centre would put its base on a friend's. */
function takenBy(friend: Unit, unit: Unit, degrees: number): Path64[] {
  const theirs = footprint(friend.profile.base, friend.at);
  const own = footprint(unit.profile.base, [0, 0, degrees]);
  const corners = theirs.core.flatMap(([x, y]) => own.core.map(([dx, dy]): Point => [x + dx, y + dy]));
  const core = toPath(corners.length > 2 ? convexHull(corners) : corners);
  const radius = (theirs.radius + own.radius) * STEPS_PER_CM;
  if (radius === 0) return [core];
  return inflatePaths([core], radius, JoinType.Round, core.length > 2 ? EndType.Polygon : EndType.Round, 2, 10);
}

/** Where the unit's centre keeps its base on the table. An edge that it may leave by is open. */
function tableFor({ table, rules }: Battle, unit: Unit, degrees: number): Path64 {
  const [north = 0, east = 0, south = 0, west = 0] = (['north', 'east', 'south', 'west'] as const).map((edge) => {
    const { near: nearest, far } = depthFrom(table, edge, unit.profile.base, [0, 0, degrees]);
    return ((far - nearest) / 2) * (rules.sides[unit.side].exits.includes(edge) ? -1 : 1);
  });
  return toPath([
    [west, north],
    [table.width - east, north],
    [table.width - east, table.height - south],
    [west, table.height - south],
  ]);
}

function findReach(battle: Battle, unit: Unit, waypoints: readonly Pose[], degrees: number): Region {
  const before = routeThrough(battle, unit, waypoints).path;
  const turned = turnedTo(unit, before, degrees);
  const start = centreOf(before.at(-1) ?? unit.at);
  const tree = treeFrom(battle, unit, turned);
  const fans = fansOf(tree);
  // A rectangle that turns as it goes gets further than one that turns first.
  if (turned !== before && 'width' in unit.profile.base) {
    const isClear = (angle: number, length: number): boolean =>
      isWayClear(battle, unit, [
        ...before,
        [start[0] + length * Math.cos(angle), start[1] + length * Math.sin(angle), degrees],
      ]);
    const { range } = treeFrom(battle, unit, before);
    fans.push(fan(start, [0, FULL_TURN], (angle) => longest(range, 0.05, (length) => isClear(angle, length))));
  }
  const passed = inflatePaths(
    union(fans.map(toPath), FillRule.Positive),
    SEAM_CM * STEPS_PER_CM,
    JoinType.Bevel,
    EndType.Polygon,
  );
  const furthest = unit.profile.move + outerRadius(unit.profile.base);
  const taken = onTable(battle, unit.side)
    .filter(({ id, at, profile }) => id !== unit.id && distance(at, start) < furthest + outerRadius(profile.base))
    .flatMap((friend) => takenBy(friend, unit, degrees));
  const onBoard = intersect(passed, [tableFor(battle, unit, degrees)], FillRule.NonZero);
  return simplifyPaths(difference(onBoard, taken, FillRule.NonZero), SEAM_CM * STEPS_PER_CM)
    .filter((path) => Math.abs(area(path)) > LEAST_AREA_CM2 * STEPS_PER_CM ** 2)
    .map((path) => path.map(({ x, y }): Point => [x / STEPS_PER_CM, y / STEPS_PER_CM]));
}

const keptReach = keptAnswers<Region>(4);

/** Every place at which the unit's centre may end a move at a heading, after its waypoints. */
export const reachOf = (battle: Battle, unit: Unit, waypoints: readonly Pose[], degrees: number): Region =>
  keptReach(battle, [unit.id, waypoints, degrees], () => findReach(battle, unit, waypoints, degrees));
