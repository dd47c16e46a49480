// Whether the sides can get at each other without the referee, who alone opens a locked door.
import type { Battle, Scenario, Table, Unit, Wall } from '#shared/battle/model';
import { enemyOf, type Side } from '#shared/battle/terms';
import { zoneBox } from '#shared/battle/zones';
import { centreOf, type Pose } from '#shared/geometry/points';
import { nearestPlace } from '../rules/deployment';
import { ReachableArea } from './reachable-area';

/** Wide enough that nothing squeezes between the ends of two walls, and narrower than any usual base. */
const SLIM = 1;

export const isLockedShut = ({ door, locked = false }: Wall): boolean => door === 'closed' && locked;

export const withDoorsUnlocked = (table: Table): Table => ({
  ...table,
  walls: table.walls.map((wall) => (wall.locked ? { ...wall, locked: false } : wall)),
});

/** The floor that leads to the zone of the side's enemy. */
export function areaLeadingToEnemy({ table, rules }: Pick<Scenario, 'table' | 'rules'>, side: Side): ReachableArea {
  const walls = table.walls.map((wall) => (isLockedShut(wall) ? { ...wall, door: null } : wall));
  return new ReachableArea({ ...table, walls }, SLIM, zoneBox(table, rules.sides[enemyOf(side)].zone), []);
}

/** The unit's own place if it has a way out, or else the nearest legal one that has. */
export function openPlace(battle: Battle, unit: Unit, area: ReachableArea): Pose | null {
  const here = centreOf(unit.at);
  return area.reachesPoint(here)
    ? unit.at
    : nearestPlace(battle, unit, here, unit.at[2], (at) => area.reachesPoint(at));
}
