// Opening a door is no action. The computer opens one as a unit goes through it, or stands at it and fires.
import type { BattleCommand } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import type { Refusal } from '#shared/game/refusal';
import { consecutive } from '#shared/geometry/points';
import { distanceToSegment } from '#shared/geometry/segments';
import { run } from '../engine/run';
import { DOOR_REACH_CM } from '../games/battle/rules/doors';
import { battleRules } from '../games/battle/rules/rules';
import { THROUGH_DOORS } from './navigation/nav-grid';
import type { SimUnit } from './model/sim-unit';
import type { SearchState } from './model/search-state';

export const openDoor = (wall: string): BattleCommand => ({ do: 'set-door', wall, open: true });

export const afterOpening = (battle: Battle, opening: readonly BattleCommand[]): Battle =>
  opening.reduce((before, command) => run(battleRules, before, command, () => ({})).state, battle);

/** What must be opened for the rules to accept a command that they have refused. Null if that is not enough. */
export function openingFor(
  { battle, closedDoors }: SearchState,
  command: BattleCommand,
  refusals: readonly Refusal[],
): BattleCommand[] | null {
  const opening: BattleCommand[] = [];
  // Of the doors that one leg meets, the rules name only the first.
  for (let left = refusals; left.length > 0; left = battleRules.check(afterOpening(battle, opening), command)) {
    const door = left[0]?.code === 'impassable' ? left[0].piece : undefined;
    if (door === undefined || !closedDoors.has(door)) return null;
    opening.push(openDoor(door));
  }
  return opening;
}

const isAt = ({ table }: Battle, { spot, collider }: SimUnit, door: string): boolean =>
  consecutive(table.walls.find(({ id }) => id === door)?.points ?? []).some(
    (stretch) => distanceToSegment(stretch, [spot.x, spot.y]) <= collider.radius + DOOR_REACH_CM,
  );

/** Closed doors that a ready unit stands at, and that alone keep it from a shot. */
export function doorsToFireThrough(search: SearchState): string[] {
  const { battle, navGrid, own, enemy, closedDoors } = search;
  for (const unit of closedDoors.size > 0 ? own.units : []) {
    for (const { spot } of unit.ready ? enemy.units : []) {
      if (navGrid.sight(spot, unit.spot) < THROUGH_DOORS || !unit.inRange(unit.spot, spot)) continue;
      const doors = search.closedBetween(spot, unit.spot);
      if (doors.length > 0 && doors.every((door) => isAt(battle, unit, door))) return [...new Set(doors)];
    }
  }
  return [];
}
