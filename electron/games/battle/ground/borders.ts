import type { Piece } from '#shared/battle/model';
import { isPiece, type Feature } from '#shared/battle/terrain/features';
import { BoxIndex } from '#shared/geometry/box-index';
import { boxAround, consecutive, TOLERANCE, type Segment } from '#shared/geometry/points';
import { edgesOf } from '#shared/geometry/polygons';
import { contacts } from '#shared/geometry/segments';

/** One straight part of a piece's outline or of a wall. Its ends are also held as bare numbers, for speed. */
export interface Border {
  feature: Feature;
  /** Null for a wall. */
  piece: Piece | null;
  segment: Segment;
  ax: number;
  ay: number;
  bx: number;
  by: number;
}

export interface Coordinates {
  x: number;
  y: number;
}

export function bordersOf(feature: Feature): Border[] {
  const piece = isPiece(feature) ? feature : null;
  const segments = isPiece(feature) ? edgesOf(feature.outline) : consecutive(feature.points);
  return segments.map((segment) => {
    const [[ax, ay], [bx, by]] = segment;
    return { feature, piece, segment, ax, ay, bx, by };
  });
}

export const indexBorders = (features: readonly Feature[]): BoxIndex<Border> =>
  new BoxIndex(features.flatMap(bordersOf), ({ segment }) => boxAround(segment, 2 * TOLERANCE));

export const lineBetween = (a: Coordinates, b: Coordinates): Segment => [
  [a.x, a.y],
  [b.x, b.y],
];

/** Whether the line from `a` to `b` touches the border. Only a near thing needs the exact test of `contacts`. */
export function touches(border: Border, a: Coordinates, b: Coordinates): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const margin = 2 * TOLERANCE * (Math.abs(dx) + Math.abs(dy));
  const first = dx * (border.ay - a.y) - dy * (border.ax - a.x);
  const second = dx * (border.by - a.y) - dy * (border.bx - a.x);
  if (Math.min(first, second) > margin || Math.max(first, second) < -margin) return false;
  const ex = border.bx - border.ax;
  const ey = border.by - border.ay;
  const from = ex * (a.y - border.ay) - ey * (a.x - border.ax);
  const to = ex * (b.y - border.ay) - ey * (b.x - border.ax);
  const slack = 2 * TOLERANCE * (Math.abs(ex) + Math.abs(ey));
  if (Math.min(from, to) > slack || Math.max(from, to) < -slack) return false;
  if (first * second < 0 && from * to < 0 && Math.abs(from - to) > slack) return true;
  return contacts(lineBetween(a, b), border.segment).length > 0;
}

/** Each border that the line touches, once. */
export function bordersOn(borders: BoxIndex<Border>, a: Coordinates, b: Coordinates): Border[] {
  const touched: Border[] = [];
  borders.someAlong(a.x, a.y, b.x, b.y, 0, (border) => {
    if (touches(border, a, b) && !touched.includes(border)) touched.push(border);
    return false;
  });
  return touched;
}
