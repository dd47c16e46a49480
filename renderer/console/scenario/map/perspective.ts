// A photo shows a rectangular table as some four-sided shape. These go between the two.
import { distance, type Point } from '#shared/geometry/points';
import { turn } from '#shared/geometry/segments';
import type { Size } from '../../../board/camera';

/** The table's corners in a picture, as shares of its width and height: clockwise from the north-west. */
export type Corners = readonly [Point, Point, Point, Point];

export const WHOLE: Corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The table's point (u, v), each from 0 to 1, is seen at (au + bv + c, du + ev + f) / (gu + hv + 1). */
export function projectionOf([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return { a: x1 - x0 + g * x1, b: x3 - x0 + h * x3, c: x0, d: y1 - y0 + g * y1, e: y3 - y0 + h * y3, f: y0, g, h };
}

/** Where a point of the picture is on the table, as shares of its width and depth. */
export function onTable(corners: Corners, [x, y]: Point): Point {
  const { a, b, c, d, e, f, g, h } = projectionOf(corners);
  const [p, q, r, s] = [a - g * x, b - h * x, d - g * y, e - h * y];
  const area = p * s - q * r;
  return [((x - c) * s - q * (y - f)) / area, (p * (y - f) - (x - c) * r) / area];
}

/** The lengths in pixels of the north, east, south and west edges. */
function edgesOf([nw, ne, se, sw]: Corners, { width, height }: Size): [number, number, number, number] {
  const edge = (from: Point, to: Point): number =>
    distance([from[0] * width, from[1] * height], [to[0] * width, to[1] * height]);
  return [edge(nw, ne), edge(ne, se), edge(se, sw), edge(sw, nw)];
}

/** Width over depth as the picture shows it. In a slanted photo the true shape depends on the lens, which is unknown. */
export function aspectOf(corners: Corners, picture: Size): number {
  const [north, east, south, west] = edgesOf(corners, picture);
  return (north + south) / (east + west);
}

/** How many of the picture's pixels lie along the table's longest edge. */
export const longestEdge = (corners: Corners, picture: Size): number => Math.max(...edgesOf(corners, picture));

/** Whether the corners go clockwise round some room, with no dent. */
export const isConvex = ([nw, ne, se, sw]: Corners): boolean =>
  Math.min(turn(nw, ne, se), turn(ne, se, sw), turn(se, sw, nw), turn(sw, nw, ne)) > 0.001;

export const isUpright = ([nw, ne, se, sw]: Corners): boolean =>
  nw[1] === ne[1] && ne[0] === se[0] && se[1] === sw[1] && sw[0] === nw[0] && nw[0] < ne[0];

/** The same table after some quarter turns clockwise. */
export const turned = ([nw, ne, se, sw]: Corners, quarters: number): Corners =>
  quarters === 0 ? [nw, ne, se, sw] : turned([sw, nw, ne, se], quarters - 1);
