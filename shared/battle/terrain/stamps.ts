import type { Point } from '../../geometry/points';
import type { Random } from '../../random';
import type { Piece } from '../model';
import type { TerrainKind } from '../terms';
import { sizeOf, middleOf, withPoints } from './features';
import { USUAL } from './kinds';
import { scaled, shifted } from './transforms';

/** Width and depth in centimetres, for a 60 cm table. */
export const STAMP_SIZES: Record<TerrainKind, Point> = {
  crossroads: [12, 12],
  road: [30, 4],
  hill: [14, 12],
  town: [12, 10],
  wood: [13, 11],
  rubble: [10, 7],
  rock: [9, 8],
  water: [13, 9],
};

/** An outline and its own image half a turn round, which looks the same from both sides of the table. */
const doubled = (half: readonly Point[]): Point[] => [...half, ...half.map(([x, y]): Point => [-x, -y])];

const pairs = (...numbers: number[]): Point[] =>
  numbers.flatMap((x, index): Point[] => (index % 2 === 0 ? [[x, numbers[index + 1] ?? 0]] : []));

const BUILT: Partial<Record<TerrainKind, Point[]>> = {
  road: doubled(pairs(-1, -1, 1, -1)),
  crossroads: doubled(pairs(-1, -3, 1, -3, 1, -1, 3, -1, 3, 1, 1, 1)),
  town: doubled(pairs(-0.96, -0.95, 0, -1, 0.96, -0.95, 1, 0)),
};

/** Corners at rising bearings about one point, so that the outline cannot cross itself. */
function blob(random: Random, corners: number, roughness: number, even: boolean): Point[] {
  const start = random() * 2 * Math.PI;
  const points = Array.from({ length: even ? corners / 2 : corners }, (_, index): Point => {
    const angle = start + ((index + (random() - 0.5) * 0.4) * 2 * Math.PI) / corners;
    const radius = 1 - random() * roughness;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  return even ? doubled(points) : points;
}

interface Stamping {
  id: string;
  kind: TerrainKind;
  at: Point;
  size?: Point;
  /** It looks the same from both sides. */
  even?: boolean;
}

/** A new piece with its kind's usual properties. Natural ones come out differently each time. */
export function stamped({ id, kind, at, size = STAMP_SIZES[kind], even = false }: Stamping, random: Random): Piece {
  const shape = BUILT[kind] ?? blob(random, kind === 'rock' ? 8 : 10, kind === 'hill' ? 0.12 : 0.24, even);
  const { width, height } = sizeOf(shape);
  const [x, y] = middleOf(shape);
  const outline = shifted(scaled(shape, [x, y], [size[0] / width, size[1] / height]), [at[0] - x, at[1] - y]);
  return withPoints<Piece>({ id, kind, outline, ...USUAL[kind], objective: false }, outline);
}
