import type { Table } from '#shared/battle/model';
import type { Feature } from '#shared/battle/terrain/features';
import { stacked } from '#shared/battle/terrain/kinds';
import { between, distance, type Point, type Segment } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';
import { nearestShare } from '#shared/geometry/segments';

export interface WallSpot {
  wall: Table['walls'][number];
  leg: Segment;
  at: Point;
}

/** The nearest place on any wall within `reach` centimetres. A door or a window wins a tie. */
export function wallNear({ walls }: Table, point: Point, reach: number): WallSpot | null {
  let nearest: WallSpot | null = null;
  let least = reach;
  for (const wall of walls) {
    let from: Point | undefined;
    for (const to of wall.points) {
      const leg: Segment = [from ?? to, to];
      const at = between(leg[0], to, nearestShare(leg, point));
      const away = distance(at, point) - (wall.door || wall.window ? 0.01 : 0);
      if (from && away < least) [nearest, least] = [{ wall, leg, at }, away];
      from = to;
    }
  }
  return nearest;
}

/** A wall can be missed by this many pixels. */
export const WALL_HIT_PIXELS = 7;

/** The topmost thing at a point. `scale` is in pixels to a centimetre. */
export const featureAt = (table: Table, point: Point, scale: number): Feature | undefined =>
  wallNear(table, point, WALL_HIT_PIXELS / scale)?.wall ??
  stacked(table.terrain).findLast(({ outline }) => covers(outline, point));
