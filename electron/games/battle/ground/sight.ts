import type { Piece, Table, Unit, Wall } from '#shared/battle/model';
import type { Feature } from '#shared/battle/terrain/features';
import { canStopSight, pieceStopsSight, wallStopsSight } from '#shared/battle/terrain/sight';
import type { BoxIndex } from '#shared/geometry/box-index';
import { between, centreOf, type Point } from '#shared/geometry/points';
import { contacts } from '#shared/geometry/segments';
import { indexBorders, lineBetween, touches, type Border, type Coordinates } from './borders';
import { piecesAt } from './pieces';
import { partsOf } from './wall-parts';

export interface Block {
  by: Feature;
  at: Point;
}

/** One end of a line of sight, with the pieces that it is in. */
export interface Viewpoint extends Coordinates {
  pieces: readonly Piece[];
}

const stops = ({ piece }: Border, a: Viewpoint, b: Viewpoint): boolean =>
  piece === null || pieceStopsSight(piece, a.pieces, b.pieces);

/** A line that starts inside a piece touches it, though it may meet none of its borders. */
function stopperAround(a: Viewpoint, b: Viewpoint): Piece | undefined {
  for (const piece of a.pieces) if (pieceStopsSight(piece, a.pieces, b.pieces)) return piece;
  return undefined;
}

const fixedIndexes = new WeakMap<readonly Piece[], { walls: readonly Wall[]; borders: BoxIndex<Border> }>();

function fixedBorders(terrain: readonly Piece[], walls: readonly Wall[]): BoxIndex<Border> {
  const known = fixedIndexes.get(terrain);
  if (known?.walls === walls) return known.borders;
  const borders = indexBorders([...walls.filter(wallStopsSight), ...terrain.filter(canStopSight)]);
  fixedIndexes.set(terrain, { walls, borders });
  return borders;
}

/** The lines of sight on one table, for the rules and for the computer. */
export class SightIndex {
  readonly #fixed: BoxIndex<Border>;
  readonly #doors: BoxIndex<Border>;

  constructor({ terrain, walls }: Table) {
    const { fixed, doors } = partsOf(walls);
    this.#fixed = fixedBorders(terrain, fixed);
    this.#doors = indexBorders(doors.filter(wallStopsSight));
  }

  #someAlong({ x, y }: Coordinates, toX: number, toY: number, test: (border: Border) => boolean): boolean {
    return this.#doors.someAlong(x, y, toX, toY, 0, test) || this.#fixed.someAlong(x, y, toX, toY, 0, test);
  }

  sees(a: Viewpoint, b: Viewpoint): boolean {
    if (stopperAround(a, b)) return false;
    return !this.#someAlong(a, b.x, b.y, (border) => touches(border, a, b) && stops(border, a, b));
  }

  firstBlock(a: Viewpoint, b: Viewpoint): Block | null {
    const line = lineBetween(a, b);
    const around = stopperAround(a, b);
    if (around) return { by: around, at: line[0] };
    const first: { by: Feature | null; share: number } = { by: null, share: Infinity };
    const isNearerBlock = (border: Border): boolean => {
      if (!touches(border, a, b) || !stops(border, a, b)) return false;
      const share = Math.min(...contacts(line, border.segment));
      if (share >= first.share) return false;
      first.by = border.feature;
      first.share = share;
      return true;
    };
    // Each block that is found shortens the line on which a nearer one is looked for.
    let [x, y] = line[1];
    while (this.#someAlong(a, x, y, isNearerBlock)) [x, y] = between(...line, first.share);
    return first.by && { by: first.by, at: [x, y] };
  }
}

const indexes = new WeakMap<Table, SightIndex>();

function sightOn(table: Table): SightIndex {
  let index = indexes.get(table);
  if (!index) indexes.set(table, (index = new SightIndex(table)));
  return index;
}

const viewpointAt = (table: Table, at: Point): Viewpoint => ({ x: at[0], y: at[1], pieces: piecesAt(table, at) });

/** The first thing that stops the line of sight between two centres; null if they see each other. */
export const sightBlock = (table: Table, from: Point, to: Point): Block | null =>
  sightOn(table).firstBlock(viewpointAt(table, from), viewpointAt(table, to));

/** For asking of many pairs of units whether they see each other. */
export function sightAmong(table: Table): (a: Unit, b: Unit) => boolean {
  const [index, eyes] = [sightOn(table), new Map<Unit, Viewpoint>()];
  const eyeOf = (unit: Unit): Viewpoint => {
    const eye = eyes.get(unit) ?? viewpointAt(table, centreOf(unit.at));
    eyes.set(unit, eye);
    return eye;
  };
  return (a, b) => index.sees(eyeOf(a), eyeOf(b));
}

/** Those of the units that are seen from a centre. */
export function seenFrom(table: Table, from: Point, units: readonly Unit[]): Unit[] {
  const [index, eye] = [sightOn(table), viewpointAt(table, from)];
  return units.filter(({ at }) => index.sees(eye, viewpointAt(table, centreOf(at))));
}
