import type { Suggestion } from '#shared/battle/computer';
import { usesObjectives } from '#shared/battle/goals';
import type { Battle, Piece } from '#shared/battle/model';
import type { Side, TerrainKind } from '#shared/battle/terms';
import { putting } from '#shared/battle/terrain/change';
import { idsFor, middleOf } from '#shared/battle/terrain/features';
import { USUAL_SIDE } from '#shared/battle/terrain/generator';
import { majorPieces } from '#shared/battle/terrain/kinds';
import { STAMP_SIZES, stamped } from '#shared/battle/terrain/stamps';
import { zoneBox } from '#shared/battle/zones';
import { distance, type Point } from '#shared/geometry/points';
import { shuffled, type Rng } from './rng';

/** The mix that the rules ask for: towns, hills and rough ground. None of it bars a way or a deployment. */
const KINDS: readonly TerrainKind[] = ['town', 'hill', 'wood'];
const PLACES = 40;
/** Beyond so much room between two pieces, it is nearness to the side's own zone that counts. */
const ROOM_CM = 4;
const WORTH_OF_ROOM = 20;

/** A kind that the table is short of: the objective if one is wanted, or else clear of the rest, on the side's own way forward. */
export function nextPiece({ table, rules }: Battle, side: Side, rng: Rng): Suggestion {
  const { width, height } = table;
  const laid = majorPieces(table);
  const objective = usesObjectives(rules) && !table.terrain.some((piece) => piece.objective);
  const countOf = (kind: TerrainKind): number => laid.filter((piece) => piece.kind === kind).length;
  const kinds = KINDS.filter((kind) => !objective || kind !== 'wood');
  const [kind = 'hill'] = shuffled(kinds, rng).sort((a, b) => countOf(a) - countOf(b));
  const scale = Math.min(1, width / USUAL_SIDE, height / USUAL_SIDE);
  const size: Point = [STAMP_SIZES[kind][0] * scale, STAMP_SIZES[kind][1] * scale];

  const { left, top, right, bottom } = zoneBox(table, rules.sides[side].zone);
  const front: Point = [(left + right + width) / 4, (top + bottom + height) / 4];
  const roomBeside = ({ outline }: Piece, at: Point): number => {
    const middle = middleOf(outline);
    return (
      distance(at, middle) - Math.max(...outline.map((corner) => distance(corner, middle))) - Math.hypot(...size) / 2
    );
  };
  const worthOf = (at: Point): number =>
    WORTH_OF_ROOM * Math.min(ROOM_CM, ...laid.map((piece) => roomBeside(piece, at))) - distance(at, front);
  const within = (room: number, length: number): number => length / 2 + rng() * (room - length);
  const places = Array.from({ length: PLACES }, (): Point => [within(width, size[0]), within(height, size[1])]);
  const at: Point = objective ? [width / 2, height / 2] : places.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));

  const piece = { ...stamped({ id: idsFor(table)(), kind, at, size }, rng), objective };
  return {
    command: { do: 'set-table', change: putting([piece]) },
    why: objective ? 'The objective goes in the middle' : 'Something to shelter behind',
  };
}
