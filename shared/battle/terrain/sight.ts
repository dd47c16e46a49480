// The rule of sight. A line of sight runs between the centres of two bases, and ends at anything that it touches for
// which one of these holds. The rules, the computer and the drawn shadows all ask here.
import type { Piece, Wall } from '../model';

const isRaised = ({ raised }: Piece): boolean => raised;

/** `from` and `to` are the pieces that the two ends of the line are in. */
export function pieceStopsSight(piece: Piece, from: readonly Piece[], to: readonly Piece[]): boolean {
  if (piece.sight !== 'screens') return piece.sight === 'solid';
  // You see into and out of a town, never across.
  if (from.includes(piece) || to.includes(piece)) return false;
  return piece.raised || !(from.some(isRaised) || to.some(isRaised));
}

export const wallStopsSight = ({ door, window }: Wall): boolean => (door ? door === 'closed' : !window);

/** Whether the piece stops any line at all. Standing in a piece only ever lets a unit see more past it. */
export const canStopSight = (piece: Piece): boolean => pieceStopsSight(piece, [], []);
