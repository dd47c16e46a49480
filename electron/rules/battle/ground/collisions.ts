import type { Table, Unit } from '#shared/battle/model';
import { extent, footprint, outerRadius, shapesMeet, type Shape } from '#shared/geometry/bases';
import { boxAround, boxesMeet, centreOf } from '#shared/geometry/points';
import { obstaclesNear, type Obstacle } from './obstacles';

export const impassableUnder = (table: Table, shape: Shape): Obstacle[] =>
  obstaclesNear(table, extent(shape)).filter(
    ({ going, outline }) => going === 'impassable' && shapesMeet(shape, { core: outline, radius: 0 }),
  );

export function unitsUnder(units: readonly Unit[], shape: Shape): Unit[] {
  const box = extent(shape);
  return units.filter(
    ({ at, profile: { base } }) =>
      boxesMeet(box, boxAround([centreOf(at)], outerRadius(base))) && shapesMeet(shape, footprint(base, at)),
  );
}
