import { does, factionOf } from '#shared/battle/factions';
import type { Battle, Unit } from '#shared/battle/model';
import { kindOf } from '#shared/battle/terrain/features';
import { zoneBox } from '#shared/battle/zones';
import type { Refusal } from '#shared/game/refusal';
import { footprint } from '#shared/geometry/bases';
import { centreOf, distance, TOLERANCE, type Point, type Pose } from '#shared/geometry/points';
import { shownLength } from '#shared/shown-lengths';
import { impassableUnder, unitsUnder } from '../ground/collisions';
import { depthFrom } from '../ground/edges';
import { edgesOverhung } from './move';
import { broken, distinct } from './refusals';
import { isInReserve, nameOf, onTable } from './units';

/** What is wrong with deploying the unit at a pose. */
export function checkPlace(battle: Battle, unit: Unit, at: Pose): Refusal[] {
  const { edge, depth } = battle.rules.sides[unit.side].zone;
  const { base } = unit.profile;
  const shape = footprint(base, at, TOLERANCE);
  const { far } = depthFrom(battle.table, edge, base, at);
  // A reserve may come on anywhere, and whoever stands there now may have gone by then.
  const isPlanned = isInReserve(unit);
  const others = isPlanned ? [] : onTable(battle).filter(({ id }) => id !== unit.id);
  const who = [unit];
  const outside = `${does(factionOf(battle, unit.side), 'deploys')} within ${shownLength(depth)} of the ${edge} edge. The base of ${nameOf(battle, unit)} reaches ${shownLength(far, far - depth < 0.1 ? 3 : 1)}.`;
  return distinct([
    ...(far > depth + TOLERANCE && !isPlanned
      ? [broken('out-of-zone', 'printed', { title: 'Outside the zone', text: outside, who })]
      : []),
    ...edgesOverhung(battle, unit, at).map((over) =>
      broken('off-table', 'ruling', {
        title: 'Off the table',
        text: `${nameOf(battle, unit)} hangs over the ${over} edge.`,
        who,
      }),
    ),
    ...impassableUnder(battle.table, shape).map((feature) => {
      const kind = kindOf(feature);
      const text = `The ${kind} is impassable, and the whole base of ${nameOf(battle, unit)} must be clear of it.`;
      return broken('impassable', 'ruling', { title: `On the ${kind}`, text, who, piece: feature.id });
    }),
    ...unitsUnder(others, shape).map((other) => {
      const text = `Bases may touch but not overlap, and ${nameOf(battle, unit)} is on ${nameOf(battle, other)}.`;
      return broken('blocked-by-unit', 'ruling', { title: 'On another unit', text, who: [unit, other] });
    }),
  ]);
}

const MOST_PLACES_ACROSS = 120;

/** The legal place in the unit's zone that is nearest to a point, to the half centimetre on a usual table. */
export function nearestPlace(
  battle: Battle,
  unit: Unit,
  near: Point,
  degrees: number,
  suits: (at: Point) => boolean = () => true,
): Pose | null {
  const { left, top, right, bottom } = zoneBox(battle.table, battle.rules.sides[unit.side].zone);
  const step = Math.max(0.5, Math.max(right - left, bottom - top) / MOST_PLACES_ACROSS);
  const places: { pose: Pose; away: number }[] = [];
  for (let y = top; y <= bottom; y += step) {
    for (let x = left; x <= right; x += step) places.push({ pose: [x, y, degrees], away: distance([x, y], near) });
  }
  places.sort((a, b) => a.away - b.away);
  return places.find(({ pose }) => suits(centreOf(pose)) && checkPlace(battle, unit, pose).length === 0)?.pose ?? null;
}

/** A free place for a new unit: the army fills a line along its zone, from the middle outwards. */
export function freePlace(battle: Battle, unit: Unit): Pose {
  const { left, top, right, bottom } = zoneBox(battle.table, battle.rules.sides[unit.side].zone);
  const slot = (unit.number - 1) % 7;
  const share = 0.5 + ((slot % 2 === 0 ? -1 : 1) * Math.ceil(slot / 2)) / 7;
  const wide = right - left >= bottom - top;
  const near: Point = [left + (right - left) * (wide ? share : 0.5), top + (bottom - top) * (wide ? 0.5 : share)];
  return nearestPlace(battle, unit, near, 0) ?? [...near, 0];
}
