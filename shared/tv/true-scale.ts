// The arithmetic of a TV laid flat, which the console, the main process and the projector must agree on.
import { clamp } from '../clamp';
import type { Box, Point } from '../geometry/points';
import { CM_PER_INCH } from '../troops/lengths';
import type { QuarterTurns } from './terms';

export interface Extent {
  width: number;
  height: number;
}

/** The strip of text beside the board, as a share of the picture's shorter side. */
const STRIP = 1 / 18;

export const widthFromDiagonal = (inches: number, { width, height }: Extent): number =>
  (inches * CM_PER_INCH * width) / Math.hypot(width, height);

export const diagonalInches = ({ width, height }: Extent): number => Math.hypot(width, height) / CM_PER_INCH;

/** What is left of a window inside its margin, as seen by someone for whom the turned picture is upright. */
export function pictureIn(window: Extent, margin: number, turns: QuarterTurns): Extent {
  const inside = (length: number): number => length - 2 * Math.round((length * margin) / 100);
  const [width, height] = [inside(window.width), inside(window.height)];
  return turns % 2 === 0 ? { width, height } : { width: height, height: width };
}

export const stripOf = ({ width, height }: Extent): number => Math.round(Math.min(width, height) * STRIP);

export const fitsIn = (table: Extent, room: Extent): boolean =>
  table.width <= room.width && table.height <= room.height;

/** The part of the table's plane that is seen: as near `centre` as it can be without wasting room beyond an edge. */
export function seenAt(table: Extent, room: Extent, centre: Point | null): Box {
  const start = (length: number, span: number, middle = length / 2): number =>
    span >= length ? (length - span) / 2 : clamp(middle - span / 2, 0, length - span);
  const left = start(table.width, room.width, centre?.[0]);
  const top = start(table.height, room.height, centre?.[1]);
  return { left, top, right: left + room.width, bottom: top + room.height };
}
