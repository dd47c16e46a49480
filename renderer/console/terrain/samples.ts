import type { Table } from '#shared/battle/model';
import type { WallKind } from '#shared/battle/terrain/features';
import { stamped } from '#shared/battle/terrain/stamps';
import type { Look, TerrainKind } from '#shared/battle/terms';
import type { Scene } from '#shared/battle/views';
import type { Point } from '#shared/geometry/points';
import { seeded } from '#shared/random';

const [WIDTH, HEIGHT] = [21, 7.6];
const SIZES: Partial<Record<TerrainKind, Point>> = { road: [WIDTH + 2, 3], crossroads: [9, 9], town: [14, 6] };

const along = (...xs: number[]): Point[] => xs.map((x) => [x, HEIGHT / 2]);

const WALLS: Record<WallKind, Table['walls']> = {
  wall: [
    {
      id: 'wall',
      door: null,
      points: [
        [2.5, 6],
        [6, 2],
        [14, 2],
        [14, 5.5],
        [18.5, 5.5],
      ],
    },
  ],
  door: [
    { id: 'left', door: null, points: along(2, 7.5) },
    { id: 'door', door: 'closed', points: along(7.5, 13.5) },
    { id: 'right', door: null, points: along(13.5, 19) },
  ],
  window: [
    { id: 'left', door: null, points: along(2, 7.5) },
    { id: 'window', door: null, window: true, points: along(7.5, 13.5) },
    { id: 'right', door: null, points: along(13.5, 19) },
  ],
};

/** A small table that shows one kind of terrain. */
export function sampleOf(kind: TerrainKind | WallKind, look: Look | undefined): Scene {
  const table: Table = { width: WIDTH, height: HEIGHT, look, terrain: [], walls: [] };
  if (kind === 'wall' || kind === 'door' || kind === 'window') table.walls = WALLS[kind];
  else
    table.terrain = [
      stamped({ id: kind, kind, at: [WIDTH / 2, HEIGHT / 2], size: SIZES[kind] ?? [17, 6.4] }, seeded(4)),
    ];
  return { table, figures: [], zones: [], exits: [] };
}
