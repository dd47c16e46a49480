import type { Scenario, Table, Wall } from '#shared/battle/model';
import { forEachSide, type Edge } from '#shared/battle/terms';
import { keptToEdge } from '#shared/battle/terrain/change';
import { clamp } from '#shared/clamp';
import type { Point, Pose } from '#shared/geometry/points';
import type { GridMap } from '#shared/maps';
import { hundredths } from '#shared/hundredths';
import type { Size } from '../../../board/camera';

function redeployed(at: Pose, edge: Edge, from: Table, to: Table): Pose {
  const [x, y, degrees] = keptToEdge(at, edge, from, to);
  return [hundredths(clamp(x, 0, to.width)), hundredths(clamp(y, 0, to.height)), degrees];
}

export interface Laying extends Size {
  picture: string | undefined;
  /** Whether the terrain and the walls that are there stay. */
  keeps: boolean;
  walls?: Wall[];
  /** Where a place on the old table is on the new, both as shares of its sides. */
  moves?: (place: Point) => Point;
}

/** The scenario on a new picture. What stays is stretched with the table. */
export function layMap(scenario: Scenario, { width, height, picture, keeps, walls = [], moves }: Laying): Scenario {
  const old = scenario.table;
  const carry = ([x, y]: Point): Point => {
    const place: Point = [x / old.width, y / old.height];
    const [u, v] = moves?.(place) ?? place;
    // Far outside a slanted crop, places run off towards the horizon.
    return [hundredths(clamp(u, -10, 10) * width), hundredths(clamp(v, -10, 10) * height)];
  };
  const isOn = (points: Point[]): boolean =>
    points.some(([x]) => x >= 0) &&
    points.some(([x]) => x <= width) &&
    points.some(([, y]) => y >= 0) &&
    points.some(([, y]) => y <= height);
  const kept = keeps ? old : { terrain: [], walls: [] };
  const table: Table = {
    ...old,
    width,
    height,
    picture,
    terrain: kept.terrain
      .map((piece) => ({ ...piece, outline: piece.outline.map(carry) }))
      .filter(({ outline }) => isOn(outline)),
    walls: [
      ...kept.walls.map((wall) => ({ ...wall, points: wall.points.map(carry) })).filter(({ points }) => isOn(points)),
      ...walls,
    ],
  };
  return {
    ...scenario,
    table,
    readyForces: forEachSide((side) =>
      scenario.readyForces[side].map((unit) => ({
        ...unit,
        at: redeployed(unit.at, scenario.rules.sides[side].zone.edge, old, table),
      })),
    ),
    ...(scenario.areas && { areas: scenario.areas.map((area) => ({ ...area, outline: area.outline.map(carry) })) }),
    // A note is never thrown away with the piece or the corner that it was on.
    pins: scenario.pins?.map(({ piece, at, ...pin }) => {
      const [x, y] = carry(at);
      const stays = table.terrain.some(({ id }) => id === piece);
      return { ...pin, at: [clamp(x, 0, width), clamp(y, 0, height)], ...(stays ? { piece } : {}) };
    }),
  };
}

export interface MapChoices {
  /** A square's side, in centimetres. */
  square: number;
  withObjects: boolean;
  /** Which of the map's doors are windows, by their places in its list. */
  windows: ReadonlySet<number>;
}

/** A map's walls, doors and windows in centimetres. `batch` keeps their ids apart from those of any other import. */
export function wallsOf(map: GridMap, { square, withObjects, windows }: MapChoices, batch: string): Wall[] {
  const scaled = (points: readonly Point[]): Point[] =>
    points.map(([x, y]) => [hundredths(x * square), hundredths(y * square)]);
  const walls: Omit<Wall, 'id'>[] = [
    ...[...map.walls, ...(withObjects ? map.objects : [])].map((line) => ({ points: scaled(line), door: null })),
    ...map.doors.map(({ ends, open }, index) => ({
      points: scaled(ends),
      ...(windows.has(index) ? { door: null, window: true } : ({ door: open ? 'open' : 'closed' } as const)),
    })),
  ];
  return walls.map((wall, index) => ({ id: `${batch}-${index}`, ...wall }));
}
