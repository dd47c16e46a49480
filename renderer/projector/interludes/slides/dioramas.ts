// The little battles on the slides. The real board draws them, so they look just like play.
import type { Piece } from '#shared/battle/model';
import type { Silhouette, TerrainKind } from '#shared/battle/terms';
import { USUAL } from '#shared/battle/terrain/kinds';
import { PRINTED } from '#shared/battle/rule-numbers';
import type { Figure, Scene } from '#shared/battle/views';
import { centreOf, pathLength, type Point } from '#shared/geometry/points';
import { shownLength } from '#shared/shown-lengths';
import { signed } from '#shared/words';
import type { Mark } from '../../../board/marks';

export interface Diorama {
  scene: Scene;
  marks: Mark[];
}

const WOBBLE = [1, 0.92, 1.04, 0.95, 1, 0.9, 1.05, 0.96, 1.02, 0.9];

function piece(kind: TerrainKind, [x, y]: Point, across: number, down: number): Piece {
  const outline = WOBBLE.map((share, index): Point => {
    const angle = (2 * Math.PI * index) / WOBBLE.length;
    return [x + share * across * Math.cos(angle), y + share * down * Math.sin(angle)];
  });
  return { id: `${kind} ${x}`, kind, outline, ...USUAL[kind], objective: false };
}

/** `id` is "r1" or "b3". */
const unit = (id: string, silhouette: Silhouette, at: Point, more: Partial<Figure> = {}): Figure => ({
  id,
  side: id.startsWith('r') ? 'red' : 'blue',
  number: Number(id.slice(1)),
  name: '',
  silhouette,
  base:
    silhouette === 'walker' ? { diameter: 5 } : silhouette === 'tank' ? { width: 5, depth: 3 } : { width: 4, depth: 2 },
  at: [...at, 0],
  temporary: 0,
  permanent: 0,
  yellow: false,
  red: false,
  status: 'on-table',
  crippled: false,
  peril: null,
  ...more,
});

const sceneOf = (terrain: Piece[], figures: Figure[]): Scene => ({
  table: { width: 40, height: 35, terrain, walls: [] },
  figures,
  zones: [],
  exits: [],
});

function moving(): Diorama {
  const tanks = unit('r1', 'tank', [8, 22]);
  const way: Point[] = [centreOf(tanks.at), [9.5, 11.5], [22.5, 7.5]];
  const length = pathLength(way);
  return {
    scene: sceneOf(
      [piece('rock', [18, 17], 5, 4), piece('wood', [31, 24], 6.5, 5.5)],
      [tanks, unit('r2', 'infantry', [14, 30]), unit('b3', 'walker', [34, 9])],
    ),
    marks: [
      { kind: 'path', legs: [way], labels: [shownLength(length, 0)] },
      { kind: 'ring', figure: tanks.id, tone: 'go' },
      { kind: 'ghost', figure: tanks, at: [22.5, 7.5, 0], tone: 'go', label: 'E2' },
    ],
  };
}

function attacking(): Diorama {
  const [primary, supporter, unsighted, target]: [Point, Point, Point, Point] = [
    [7, 17],
    [14, 29],
    [33, 31],
    [29, 7],
  ];
  return {
    scene: sceneOf(
      [piece('rock', [32, 20], 5, 3.5), piece('wood', [10, 7], 5.5, 3.5)],
      [
        unit('r1', 'tank', primary),
        unit('r2', 'infantry', supporter),
        unit('r4', 'infantry', unsighted),
        unit('b3', 'walker', target),
      ],
    ),
    marks: [
      { kind: 'line', from: primary, to: target, tone: 'go', weight: 'heavy', label: '2d6H' },
      { kind: 'line', from: supporter, to: target, tone: 'go', weight: 'normal', label: signed(PRINTED.supportBonus) },
      { kind: 'line', from: primary, to: supporter, tone: 'go', weight: 'thin' },
      { kind: 'line', from: unsighted, to: [31.7, 23.2], tone: 'refuse', weight: 'normal' },
      { kind: 'blocked', at: [31.7, 23.2], label: 'Can’t see' },
      { kind: 'crosshair', figure: 'b3' },
    ],
  };
}

const holding = (): Diorama => ({
  scene: sceneOf(
    [
      { ...piece('town', [20, 17], 8, 7), name: 'The objective', objective: true },
      piece('wood', [7, 28], 4.5, 4),
      piece('water', [34, 9], 4, 3),
    ],
    [
      unit('r1', 'infantry', [20, 16]),
      unit('r2', 'tank', [9, 8]),
      unit('b1', 'walker', [33, 25]),
      unit('b3', 'infantry', [21, 31]),
    ],
  ),
  marks: [{ kind: 'ring', figure: 'r1', tone: 'go' }],
});

export const DIORAMAS = {
  get move() {
    return moving();
  },
  attack: attacking(),
  winning: holding(),
};
