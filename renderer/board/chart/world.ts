// The ground of a painted map. Wild terrain depends only on the seed, so no gap in it gives away a secret place. A place
// that is shown adds its landmark, and only the wilds in its way make room.
import type { Piece, Table } from '#shared/battle/model';
import { stamped } from '#shared/battle/terrain/stamps';
import type { Look } from '#shared/battle/terms';
import type { Point } from '#shared/geometry/points';
import { MAP_SIZE, type Landmark } from '#shared/plan/terms';
import type { Site } from '#shared/plan/views';
import { seeded } from '#shared/random';

const { width, height } = MAP_SIZE;
const [COLUMNS, ROWS] = [5, 4];
const WILDS: Landmark[] = ['wood', 'rock', 'wood', 'hill', 'water', 'wood', 'rock'];
const LANDMARK_SIZE: Point = [21, 16];

interface Spot {
  at: Point;
  size: Point;
}

const ovalsOverlap = (one: Spot, other: Spot): boolean =>
  Math.hypot(
    (one.at[0] - other.at[0]) / (one.size[0] + other.size[0]),
    (one.at[1] - other.at[1]) / (one.size[1] + other.size[1]),
  ) < 0.5;

/** For landmarks, whose stamps reach beyond their ovals. */
const boxesOverlap = (one: Spot, other: Spot): boolean =>
  ([0, 1] as const).every((axis) => Math.abs(one.at[axis] - other.at[axis]) < (one.size[axis] + other.size[axis]) / 2);

const spotUnder = ([x, y]: Site['at']): Spot => ({ at: [x * width, y * height], size: LANDMARK_SIZE });

/** Seeded by where the site stands, so that it looks the same whichever other sites are shown. */
export const siteRandom = (seed: number, [x, y]: Site['at']) => seeded(seed + Math.round(x * 7919 + y * 104_729));

export function worldTable(look: Look, seed: number, sites: readonly Pick<Site, 'at' | 'landmark'>[]): Table {
  const random = seeded(seed);
  const taken: Spot[] = [];
  const cleared = sites.filter(({ landmark }) => landmark).map(({ at }) => spotUnder(at));
  const wilds = Array.from({ length: COLUMNS * ROWS }, (_, cell): Piece[] => {
    const kind = WILDS[(cell * 3 + seed) % WILDS.length] ?? 'wood';
    const at: Point = [
      (((cell % COLUMNS) + 0.1 + 0.8 * random()) * width) / COLUMNS,
      ((Math.floor(cell / COLUMNS) + 0.1 + 0.8 * random()) * height) / ROWS,
    ];
    const size: Point = [13 + 8 * random(), kind === 'rock' ? 5 + 3 * random() : 9 + 6 * random()];
    const piece = stamped({ id: `wild-${cell}`, kind, at, size }, random);
    if (taken.some((spot) => ovalsOverlap(spot, { at, size }))) return [];
    taken.push({ at, size });
    return cleared.some((spot) => boxesOverlap(spot, { at, size })) ? [] : [piece];
  });
  const landmarks = sites.flatMap(({ at, landmark: kind }) => {
    const spot = spotUnder(at);
    // A town's own stamp is square, which suits a table and not a map.
    const shape = kind && stamped({ id: `site-${at.join()}`, kind: 'hill', ...spot }, siteRandom(seed, at));
    return shape ? [{ ...stamped({ id: shape.id, kind, ...spot }, siteRandom(seed, at)), outline: shape.outline }] : [];
  });
  return { ...MAP_SIZE, look, walls: [], terrain: [...wilds.flat(), ...landmarks] };
}
