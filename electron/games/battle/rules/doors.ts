import type { Battle, Wall } from '#shared/battle/model';
import { footprint } from '#shared/geometry/bases';
import { TOLERANCE } from '#shared/geometry/points';
import { meetsWall } from '../ground/walls';
import { onTable } from './units';

/** How far beyond its base a unit can reach a door. */
export const DOOR_REACH_CM = 3;

export function hasBaseIn(battle: Battle, door: Wall): boolean {
  const shut: Wall[] = [{ ...door, door: 'closed' }];
  return (
    !battle.tape && onTable(battle).some(({ at, profile }) => meetsWall(shut, footprint(profile.base, at, TOLERANCE)))
  );
}
