import type { Table } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import type { Figure, Scene } from '#shared/battle/views';
import { outerRadius } from '#shared/geometry/bases';

const LEAST_ABREAST = 3;

/** A tape-measure battle has no board. Where a picture of one is wanted, it is of the two forces drawn up in ranks. */
export function paradeOf({ look }: Table, figures: readonly Figure[]): Scene {
  const forces = SIDES.map((side) => figures.filter((figure) => figure.side === side));
  const most = Math.max(...forces.map((force) => force.length));
  const abreast = Math.max(LEAST_ABREAST, Math.ceil(Math.sqrt(2 * most)));
  const pitch = 1.9 * Math.max(2, ...figures.map(({ base }) => outerRadius(base)));
  const size = pitch * (abreast + 1);
  const placed = (figure: Figure): Figure => {
    const force = forces[SIDES.indexOf(figure.side)] ?? [];
    const place = force.indexOf(figure);
    const rank = Math.floor(place / abreast);
    const inRank = Math.min(abreast, force.length - rank * abreast);
    const x = size / 2 + pitch * ((place % abreast) - (inRank - 1) / 2);
    const y = pitch * (rank + 0.75);
    return { ...figure, at: [x, figure.side === 'red' ? y : size - y, 0] };
  };
  const table = { width: size, height: size, terrain: [], walls: [], ...(look && { look }) };
  return { table, figures: figures.map(placed), zones: [], exits: [] };
}
