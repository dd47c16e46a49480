import type { Table } from '#shared/battle/model';
import { EDGES, type Edge } from '#shared/battle/terms';
import { extent, footprint, type Base } from '#shared/geometry/bases';
import { TOLERANCE, type Box, type Pose } from '#shared/geometry/points';

function depthOf(table: Table, edge: Edge, { left, top, right, bottom }: Box): { near: number; far: number } {
  switch (edge) {
    case 'north':
      return { near: top, far: bottom };
    case 'south':
      return { near: table.height - bottom, far: table.height - top };
    case 'west':
      return { near: left, far: right };
    case 'east':
      return { near: table.width - right, far: table.width - left };
  }
}

/** How far inside an edge of the table the nearest and the furthest part of a base are. Past the edge is negative. */
export const depthFrom = (table: Table, edge: Edge, base: Base, pose: Pose): { near: number; far: number } =>
  depthOf(table, edge, extent(footprint(base, pose)));

export function edgesUnder(table: Table, base: Base, pose: Pose): Edge[] {
  const box = extent(footprint(base, pose));
  return EDGES.filter((edge) => depthOf(table, edge, box).near < -TOLERANCE);
}

/** The pose, moved straight out towards an edge. */
export function towards(edge: Edge, [x, y, degrees]: Pose, length: number): Pose {
  const [dx, dy] = ({ north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] } as const)[edge];
  return [x + dx * length, y + dy * length, degrees];
}
