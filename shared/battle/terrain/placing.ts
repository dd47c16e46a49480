import type { Battle } from '../model';
import type { Side } from '../terms';
import { majorPieces } from './kinds';

export const PIECES_TO_PLACE = [3, 5] as const;

/** Red places the majority, and Blue the rest. */
export const placedByRed = (pieces: number): number => Math.ceil(pieces / 2);

export const placerOf = (index: number, pieces: number): Side => (index < placedByRed(pieces) ? 'red' : 'blue');

/** Who is to place which piece, counted from 1, while the players are taking turns. */
export function nextPlacing({ placing, table, phase }: Battle): { side: Side; piece: number; of: number } | null {
  const placed = majorPieces(table).length;
  if (phase !== 'set-up' || placing === undefined || placed >= placing) return null;
  return { side: placerOf(placed, placing), piece: placed + 1, of: placing };
}

/** The table is bare and nobody has deployed, or the players are part way through placing its terrain. */
export function awaitsTerrain(battle: Battle): boolean {
  const { phase, tape, units, table } = battle;
  const bare = table.terrain.length + table.walls.length === 0 && table.picture === undefined;
  return phase === 'set-up' && !tape && ((bare && units.length === 0) || nextPlacing(battle) !== null);
}
