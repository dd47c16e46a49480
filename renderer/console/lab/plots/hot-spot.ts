import type { Table } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import type { Point } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';
import type { Losses } from '#shared/lab/figures';

export interface Spot {
  at: Point;
  lost: number;
}

const REGIONS = [
  ['north-west', 'north', 'north-east'],
  ['west', 'middle', 'east'],
  ['south-west', 'south', 'south-east'],
];

/** The middle of each square in which those sides lost a unit. */
export const spotsOf = (losses: Losses, sides: readonly Side[]): Spot[] =>
  losses.red.flatMap((_, square) => {
    const { cell, columns } = losses;
    const lost = sides.reduce((sum, side) => sum + (losses[side][square] ?? 0), 0);
    const at = [((square % columns) + 0.5) * cell, (Math.floor(square / columns) + 0.5) * cell] as const;
    return lost > 0 ? [{ at, lost }] : [];
  });

/** The piece of terrain, or else the ninth of the table, with the largest share of the losses. */
export function hotSpotOf(spots: Spot[], { width, height, terrain }: Table): { place: string; share: number } | null {
  const third = (length: number, whole: number): number => Math.min(2, Math.floor((3 * length) / whole));
  const places = new Map<string, number>();
  for (const { at, lost } of spots) {
    const piece = terrain.findLast(({ kind, outline }) => kind !== 'road' && covers(outline, at));
    const region = REGIONS[third(at[1], height)]?.[third(at[0], width)] ?? '';
    const place = piece ? `at the ${piece.kind}` : `in the ${region}`;
    places.set(place, (places.get(place) ?? 0) + lost);
  }
  const [worst] = [...places].sort(([, a], [, b]) => b - a);
  return worst ? { place: worst[0], share: worst[1] / spots.reduce((sum, { lost }) => sum + lost, 0) } : null;
}
