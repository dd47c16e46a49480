import type { Battle } from '#shared/battle/model';
import { enemyOf, type Side } from '#shared/battle/terms';
import { zoneBox } from '#shared/battle/zones';
import type { Floor } from '../../games/battle/scenario/floor';
import { wayToEnemy } from '../../games/battle/scenario/ways';
import type { Lattice } from './lattice';
import { apart, type Spot } from './spot';

/** Room for a usual base to stand. */
const ROOMY_CM = 2;

/** The part of a side's zone that has a way to its enemy's. On a map, much of a zone may be rock or outside the walls. */
interface Approach {
  way: Floor;
  /** The middle of the zone, or the nearest place to it that is on the way. */
  heart: Spot;
}

const approaches = new WeakMap<Lattice, Map<string, Approach>>();

export function middleOfZone({ table, rules }: Battle, side: Side, lattice: Lattice): Spot {
  const { left, top, right, bottom } = zoneBox(table, rules.sides[side].zone);
  return lattice.at((left + right) / 2, (top + bottom) / 2);
}

export function spotsInZone({ table, rules }: Battle, side: Side, lattice: Lattice, across = 0, down = 0): Spot[] {
  const { left, top, right, bottom } = zoneBox(table, rules.sides[side].zone);
  const { spots, spacing, columns } = lattice;
  const rows = spots.slice(
    Math.max(0, Math.floor(top / spacing)) * columns,
    (Math.floor(bottom / spacing) + 1) * columns,
  );
  return rows.filter(({ x, y }) => x >= left + across && x <= right - across && y >= top + down && y <= bottom - down);
}

/** Null on a table with no walls. */
export function approachOf(battle: Battle, side: Side, lattice: Lattice): Approach | null {
  if (battle.table.walls.length === 0) return null;
  const { sides } = battle.rules;
  const known = approaches.get(lattice) ?? new Map<string, Approach>();
  approaches.set(lattice, known);
  const key = JSON.stringify([sides[side].zone, sides[enemyOf(side)].zone]);
  let approach = known.get(key);
  if (!approach) {
    const way = wayToEnemy(battle, side);
    const middle = middleOfZone(battle, side, lattice);
    const [heart = middle] = [middle, ...spotsInZone(battle, side, lattice)]
      .filter(({ x, y, clearance }) => clearance >= ROOMY_CM && way.reachesPoint([x, y]))
      .sort((a, b) => apart(a, middle) - apart(b, middle));
    approach = { way, heart };
    known.set(key, approach);
  }
  return approach;
}
