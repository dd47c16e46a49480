import type { Table, Wall } from '#shared/battle/model';
import { idsFor, withPoints } from '#shared/battle/terrain/features';
import { consecutive, distance, pathLength } from '#shared/geometry/points';
import { distanceToSegment } from '#shared/geometry/segments';

const ON_THE_WALL = 0.02;

/** A door or a window that is drawn along a wall cuts a gap in it, or it would let nothing through. */
export function doorwayFor(table: Table, door: Wall): { walls: Wall[]; removed: string[] } {
  for (const wall of table.walls) {
    if (wall.door) continue;
    const leg = consecutive(wall.points).findIndex((stretch) =>
      door.points.every((end) => distanceToSegment(stretch, end) <= ON_THE_WALL),
    );
    const start = wall.points[leg];
    if (!start) continue;
    const ends = door.points.toSorted((a, b) => distance(start, a) - distance(start, b));
    const stubs = [
      [...wall.points.slice(0, leg + 1), ...ends.slice(0, 1)],
      [...ends.slice(-1), ...wall.points.slice(leg + 1)],
    ];
    const nextId = idsFor(table, [door]);
    const walls = stubs
      .filter((points) => pathLength(points) > ON_THE_WALL)
      .map((points) => withPoints({ ...wall, id: nextId() }, points));
    return { walls, removed: [wall.id] };
  }
  return { walls: [], removed: [] };
}
