import type { Piece } from '#shared/battle/model';

export const OFF_GRID = -1;
const NO_SIGHT_YET = new Uint8Array(0);

/** A place for the centre of a base, with what the rules ask about it. */
export class Spot {
  readonly cover: boolean;
  /** Whether it sees each spot of the grid, filled in as it is asked. */
  sight = NO_SIGHT_YET;
  /** The same between two spots that are off the grid. */
  offGridSight: Map<Spot, number> | null = null;

  constructor(
    /** Its place in the grid, or `OFF_GRID`. */
    readonly index: number,
    readonly x: number,
    readonly y: number,
    /** There is nothing impassable nearer than this. */
    readonly clearance: number,
    readonly pieces: readonly Piece[],
    /** The objectives that it is in, by their places in `TerrainIndex.objectives`. */
    readonly objectives: readonly number[],
  ) {
    this.cover = pieces.some((piece) => piece.cover);
  }
}

export const squaredApart = (a: Spot, b: Spot): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
export const apart = (a: Spot, b: Spot): number => Math.sqrt(squaredApart(a, b));
