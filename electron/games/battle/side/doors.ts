import type { Battle, Wall } from '#shared/battle/model';
import { hasToken, type Side } from '#shared/battle/terms';
import { outerRadius } from '#shared/geometry/bases';
import { centreOf, consecutive } from '#shared/geometry/points';
import { distanceToSegment } from '#shared/geometry/segments';
import { DOOR_REACH_CM, hasBaseIn } from '../rules/doors';
import { allowanceOf } from '../rules/move';
import { onTable } from '../rules/units';

/** The unlocked doors that one of the side's units stands at, or is within a move of. One with a base in it stays open. */
export function doorsWithinReach(battle: Battle, side: Side): Wall[] {
  const units = battle.tape ? [] : onTable(battle, side);
  const isNear = ({ points }: Wall): boolean =>
    units.some((unit) => {
      const reach = Math.max(DOOR_REACH_CM, hasToken(unit) ? 0 : allowanceOf(battle, unit));
      return consecutive(points).some(
        (stretch) => distanceToSegment(stretch, centreOf(unit.at)) <= outerRadius(unit.profile.base) + reach,
      );
    });
  return battle.table.walls.filter(
    (wall) => wall.door !== null && !wall.locked && isNear(wall) && !(wall.door === 'open' && hasBaseIn(battle, wall)),
  );
}
