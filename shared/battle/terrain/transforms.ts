import type { Point } from '../../geometry/points';
import type { Table } from '../model';

export const shifted = (points: readonly Point[], [dx, dy]: Point): Point[] => points.map(([x, y]) => [x + dx, y + dy]);

export const scaled = (points: readonly Point[], [fromX, fromY]: Point, [across, down]: Point): Point[] =>
  points.map(([x, y]) => [fromX + (x - fromX) * across, fromY + (y - fromY) * down]);

/** The mean of the points. Unlike the middle of their box, it stays put as they turn about it. */
export const pivotOf = (points: readonly Point[]): Point =>
  points.reduce<Point>(([sumX, sumY], [x, y]) => [sumX + x / points.length, sumY + y / points.length], [0, 0]);

export function turned(points: readonly Point[], degrees: number): Point[] {
  const [aboutX, aboutY] = pivotOf(points);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return shifted(points, [-aboutX, -aboutY]).map(([x, y]) => [aboutX + x * cos - y * sin, aboutY + x * sin + y * cos]);
}

/** The same place as the player opposite has it: half a turn about the table's centre. */
export const opposite = (points: readonly Point[], { width, height }: Pick<Table, 'width' | 'height'>): Point[] =>
  points.map(([x, y]) => [width - x, height - y]);
