import { boxAround, boxCentre, type Point } from '../../geometry/points';
import { capitalise, count } from '../../words';
import type { Piece, Table, Wall } from '../model';

/** Anything that stands on the table and is not a unit. */
export type Feature = Piece | Wall;

export const isPiece = (feature: Feature): feature is Piece => 'outline' in feature;
export const isWall = (feature: Feature): feature is Wall => 'points' in feature;

export const wallStopsMoves = ({ door }: Wall): boolean => door !== 'open';

export const featuresOf = ({ terrain, walls }: Table): Feature[] => [...terrain, ...walls];

export const objectivePieces = ({ terrain }: Table): Piece[] => terrain.filter(({ objective }) => objective);

export const featureIn = ({ terrain, walls }: Table, id: string | null): Feature | undefined =>
  terrain.find((piece) => piece.id === id) ?? walls.find((wall) => wall.id === id);

export const pointsOf = (feature: Feature): Point[] => (isPiece(feature) ? feature.outline : feature.points);

/** A hundredth of a millimetre, which keeps files short and is finer than any rule. */
const tidy = (length: number): number => Math.round(length * 1000) / 1000 + 0;

export function withPoints<Kind extends Feature>(feature: Kind, exact: readonly Point[]): Kind {
  const points = exact.map(([x, y]): Point => [tidy(x), tidy(y)]);
  return isPiece(feature) ? { ...feature, outline: points } : { ...feature, points };
}

export const middleOf = (points: readonly Point[]): Point => boxCentre(boxAround(points));

export function sizeOf(points: readonly Point[]): { width: number; height: number } {
  const { left, top, right, bottom } = boxAround(points);
  return { width: right - left, height: bottom - top };
}

export const WALL_KINDS = ['wall', 'door', 'window'] as const;
export type WallKind = (typeof WALL_KINDS)[number];

export const wallKindOf = ({ door, window }: Wall): WallKind => (door ? 'door' : window ? 'window' : 'wall');

/** The same line as a wall, a closed door or a window. */
export const asKind = ({ id, points }: Pick<Wall, 'id' | 'points'>, kind: WallKind): Wall => ({
  id,
  points,
  door: kind === 'door' ? 'closed' : null,
  ...(kind === 'window' && { window: true }),
});

export const kindOf = (feature: Feature): string => (isPiece(feature) ? feature.kind : wallKindOf(feature));

/** "3 walls", "1 window": each kind that there is. */
export const wallCounts = (walls: readonly Wall[]): string[] =>
  WALL_KINDS.flatMap((kind) => {
    const { length } = walls.filter((wall) => wallKindOf(wall) === kind);
    return length > 0 ? [count(length, kind)] : [];
  });

export const featureName = (feature: Feature): string =>
  isPiece(feature) && feature.name ? feature.name : capitalise(kindOf(feature));

/** Gives out ids that nothing on the table has, and nothing that is about to join it. */
export function idsFor(table: Table, coming: readonly Feature[] = []): () => string {
  const taken = new Set([...featuresOf(table), ...coming].map(({ id }) => id));
  let number = taken.size;
  return () => {
    do number++;
    while (taken.has(`t${number}`));
    return `t${number}`;
  };
}
