import { boxAround, boxesMeet, distance, type Point } from '../../geometry/points';
import { seeded, type Random } from '../../random';
import { usesObjectives } from '../goals';
import type { Scenario, Piece, Table } from '../model';
import { SIDES, type TerrainKind } from '../terms';
import { zoneBox } from '../zones';
import { idsFor, withPoints } from './features';
import { STAMP_SIZES, stamped } from './stamps';
import { opposite } from './transforms';

const CENTREPIECES: readonly TerrainKind[] = ['town', 'hill', 'crossroads'];
/** Dealt in this order, so that even a small table has a mix of screens, heights and rough going. */
const HANDS: readonly (readonly TerrainKind[])[] = [
  ['rock', 'rock', 'water'],
  ['wood'],
  ['hill', 'town'],
  ['rubble', 'wood'],
  ['town', 'hill', 'water'],
];
export const USUAL_SIDE = 60;
const PAIRS_ON_A_USUAL_TABLE = 5;
const MOST_PAIRS = 40;
const TRIES = 150;
const GAP = 1.5;
/** Left between two impassable pieces, so that any usual base gets through. */
const LANE = 8;

const oneOf = (kinds: readonly TerrainKind[], random: Random): TerrainKind =>
  kinds[Math.floor(random() * kinds.length)] ?? 'wood';

interface Placed {
  piece: Piece;
  at: Point;
  radius: number;
}

const placedAt = (piece: Piece, at: Point): Placed => ({
  piece,
  at,
  radius: Math.max(...piece.outline.map((corner) => distance(corner, at))),
});

function apart(one: Placed, other: Placed): boolean {
  const walled = one.piece.going === 'impassable' && other.piece.going === 'impassable';
  return distance(one.at, other.at) >= one.radius + other.radius + (walled ? LANE : GAP);
}

/** Carries each arm of a crossroads on to the table's edge. */
function roadsFrom(crossroads: Piece, table: Table, nextId: () => string): Piece[] {
  const { left, top, right, bottom } = boxAround(crossroads.outline);
  const road = (at: Point, size: Point): Piece[] => {
    const piece = stamped({ id: nextId(), kind: 'road', at, size }, () => 0);
    return [piece, { ...withPoints(piece, opposite(piece.outline, table)), id: nextId() }];
  };
  return [
    ...road([table.width / 2, top / 2], [(right - left) / 3, top]),
    ...road([left / 2, table.height / 2], [left, (bottom - top) / 3]),
  ];
}

/**
 * Terrain that is the same for both players: a centrepiece, and pairs half a turn apart. Nothing impassable lies in a
 * deployment zone or closes a way across. The same seed gives the same table.
 */
export function fairTerrain({ table, rules }: Pick<Scenario, 'table' | 'rules'>, seed: number): Piece[] {
  const random = seeded(seed);
  const nextId = idsFor(table);
  const { width, height } = table;
  const shorter = Math.min(width, height) / USUAL_SIDE;
  const scale = Math.min(shorter, Math.sqrt(shorter));
  const zones = SIDES.map((side) => zoneBox(table, rules.sides[side].zone));
  const centre: Point = [width / 2, height / 2];

  const across = (): number => (11 + random() * 4) * Math.min(1, scale);
  const centrepiece = stamped(
    { id: nextId(), kind: oneOf(CENTREPIECES, random), at: centre, size: [across(), across()], even: true },
    random,
  );
  const placed = [placedAt({ ...centrepiece, objective: usesObjectives(rules) }, centre)];
  const roads = centrepiece.kind === 'crossroads' ? roadsFrom(centrepiece, table, nextId) : [];

  function tryPair(kind: TerrainKind, shrink: number): Placed[] | null {
    const vary = (length: number): number => length * scale * shrink * (0.75 + random() * 0.35);
    const size: Point = [vary(STAMP_SIZES[kind][0]), vary(STAMP_SIZES[kind][1])];
    const within = (room: number, length: number): number => length / 2 + 0.5 + random() * (room - length - 1);
    const at: Point = [within(width, size[0]), within(height, size[1])];
    const piece = stamped({ id: '', kind, at, size }, random);
    const one = placedAt(piece, at);
    const twin = placedAt(withPoints(piece, opposite(piece.outline, table)), [width - at[0], height - at[1]]);
    const inZone = ({ piece: { outline } }: Placed): boolean =>
      zones.some((zone) => boxesMeet(zone, boxAround(outline)));
    if (roads.some(({ outline }) => boxesMeet(boxAround(outline), boxAround(piece.outline)))) return null;
    if (piece.going === 'impassable' && [one, twin].some(inZone)) return null;
    return [twin, ...placed].every((other) => apart(one, other)) ? [one, twin] : null;
  }

  const pairs = Math.min(MOST_PAIRS, Math.round((PAIRS_ON_A_USUAL_TABLE * width * height) / (USUAL_SIDE * scale) ** 2));
  for (let dealt = 0; dealt < pairs; dealt++) {
    const kind = oneOf(HANDS[dealt % HANDS.length] ?? [], random);
    let pair = null;
    for (let tried = 0; !pair && tried < TRIES; tried++) pair = tryPair(kind, 1 - (0.3 * tried) / TRIES);
    placed.push(...(pair ?? []).map((one) => ({ ...one, piece: { ...one.piece, id: nextId() } })));
  }
  return [...placed.map(({ piece }) => piece), ...roads];
}
