import type { Battle } from '#shared/battle/model';
import { enemyOf, type Side } from '#shared/battle/terms';
import { zoneBox } from '#shared/battle/zones';
import type { ReachableArea } from '../../games/battle/scenario/reachable-area';
import { areaLeadingToEnemy } from '../../games/battle/scenario/access';
import type { NavGrid } from './nav-grid';
import { apart, type Spot } from './spot';

/** Room for a usual base to stand. */
const ROOMY_CM = 2;

/** The part of a side's zone that has a way to its enemy's. On a map, much of a zone may be rock or outside the walls. */
interface Approach {
  area: ReachableArea;
  /** The middle of the zone, or the nearest place to it that is on the way. */
  middle: Spot;
}

const approaches = new WeakMap<NavGrid, Map<string, Approach>>();

export function middleOfZone({ table, rules }: Battle, side: Side, navGrid: NavGrid): Spot {
  const { left, top, right, bottom } = zoneBox(table, rules.sides[side].zone);
  return navGrid.at((left + right) / 2, (top + bottom) / 2);
}

export function spotsInZone({ table, rules }: Battle, side: Side, navGrid: NavGrid, across = 0, down = 0): Spot[] {
  const { left, top, right, bottom } = zoneBox(table, rules.sides[side].zone);
  const { spots, spacing, columns } = navGrid;
  const rows = spots.slice(
    Math.max(0, Math.floor(top / spacing)) * columns,
    (Math.floor(bottom / spacing) + 1) * columns,
  );
  return rows.filter(({ x, y }) => x >= left + across && x <= right - across && y >= top + down && y <= bottom - down);
}

/** Null on a table with no walls. */
export function approachOf(battle: Battle, side: Side, navGrid: NavGrid): Approach | null {
  if (battle.table.walls.length === 0) return null;
  const { sides } = battle.rules;
  const known = approaches.get(navGrid) ?? new Map<string, Approach>();
  approaches.set(navGrid, known);
  const key = JSON.stringify([sides[side].zone, sides[enemyOf(side)].zone]);
  let approach = known.get(key);
  if (!approach) {
    const area = areaLeadingToEnemy(battle, side);
    const centre = middleOfZone(battle, side, navGrid);
    const [middle = centre] = [centre, ...spotsInZone(battle, side, navGrid)]
      .filter(({ x, y, clearance }) => clearance >= ROOMY_CM && area.reachesPoint([x, y]))
      .sort((a, b) => apart(a, centre) - apart(b, centre));
    approach = { area, middle };
    known.set(key, approach);
  }
  return approach;
}
