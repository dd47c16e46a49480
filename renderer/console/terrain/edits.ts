import type { Table } from '#shared/battle/model';
import { idsFor, isPiece, middleOf, pointsOf, sizeOf, withPoints, type Feature } from '#shared/battle/terrain/features';
import { MOST_CORNERS } from '#shared/battle/terrain/limits';
import { scaled, shifted, turned } from '#shared/battle/terrain/transforms';
import { clamp } from '#shared/clamp';
import { boxAround, type Point } from '#shared/geometry/points';

export const SMALLEST_CM = 0.5;
const COPY_OFFSET = 2;

/** Its middle stays on the table, where it can be picked up again. */
export function moved(feature: Feature, [dx, dy]: Point, { width, height }: Table): Feature {
  const points = pointsOf(feature);
  const [x, y] = middleOf(points);
  return withPoints(feature, shifted(points, [clamp(x + dx, 0, width) - x, clamp(y + dy, 0, height) - y]));
}

export const rotated = (feature: Feature, degrees: number): Feature =>
  withPoints(feature, turned(pointsOf(feature), degrees));

/** Its top left stays put, unless it is to grow about its middle. A straight wall has one length that cannot change. */
export function resized(feature: Feature, [across, down]: Point, table: Table, aboutMiddle = false): Feature {
  const points = pointsOf(feature);
  const { left, top } = boxAround(points);
  const { width, height } = sizeOf(points);
  const factor = (to: number, from: number, most: number): number =>
    from > 0.01 ? clamp(to, SMALLEST_CM, most) / from : 1;
  const factors: Point = [factor(across, width, table.width), factor(down, height, table.height)];
  return withPoints(feature, scaled(points, aboutMiddle ? middleOf(points) : [left, top], factors));
}

export const withCornerAt = (feature: Feature, index: number, at: Point): Feature =>
  withPoints(feature, pointsOf(feature).with(index, at));

/** Null if it has as many as it may. */
export function withNewCorner(feature: Feature, index: number, at: Point): Feature | null {
  const points = pointsOf(feature);
  return isPiece(feature) && points.length >= MOST_CORNERS ? null : withPoints(feature, points.toSpliced(index, 0, at));
}

/** Null if too few would be left. */
export function withoutCorner(feature: Feature, index: number): Feature | null {
  const points = pointsOf(feature).toSpliced(index, 1);
  return points.length < (isPiece(feature) ? 3 : 2) ? null : withPoints(feature, points);
}

export const copyOf = (feature: Feature, table: Table): Feature => ({
  ...moved(feature, [COPY_OFFSET, COPY_OFFSET], table),
  id: idsFor(table)(),
});
