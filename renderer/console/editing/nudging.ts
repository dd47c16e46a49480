import type { Point } from '#shared/geometry/points';
import type { Keys } from '../../board/tools/tool';
import { ARROWS } from '../shell/keys.svelte';

export const TURN_DEGREES = 15;
/** A press that moves less than this many pixels is clicking. */
export const DRAG_PIXELS = 4;

/** A centimetre at a time, or a millimetre with Shift. */
export const arrowKeys = (nudge: (by: Point) => unknown): Keys =>
  Object.fromEntries(
    Object.entries(ARROWS).flatMap(([key, [dx, dy]]) => [
      [key, () => nudge([dx, dy])],
      [`shift+${key}`, () => nudge([dx / 10, dy / 10])],
    ]),
  );

const SNAP_DEGREES = 5;

/** How far a pointer has gone round a pivot, clockwise. */
export function degreesSwept([x, y]: Point, from: Point, to: Point, snap: boolean): number {
  const radians = Math.atan2(to[1] - y, to[0] - x) - Math.atan2(from[1] - y, from[0] - x);
  const step = snap ? SNAP_DEGREES : 1;
  return Math.round((radians * 180) / Math.PI / step) * step;
}
