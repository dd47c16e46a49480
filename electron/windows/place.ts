// Where the console's window was left. It is read before anything else loads, and a file that makes no sense is ignored.
import { readFileSync, writeFileSync } from 'node:fs';
import { clamp } from '#shared/clamp';
import { fieldsOf, FORMAT, readVersioned, type Fields } from '../storage/format';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Place extends Area {
  maximized: boolean;
  zoom: number;
}

/** Checked by hand: loading the schemas would hold up the first window. */
function parse(fields: Fields): Place {
  const { x, y, width, height, maximized, zoom } = fields as unknown as Place;
  const sensible = [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0 && zoom >= 0.5 && zoom <= 2;
  if (!sensible) throw new Error('These are not the bounds of a window.');
  return { x, y, width, height, maximized, zoom };
}

export function readPlace(file: string): Place | null {
  try {
    // Format 1 gave this file no number.
    const data = { format: 1, ...fieldsOf(JSON.parse(readFileSync(file, 'utf8'))) };
    return readVersioned({ schema: { parse } }, data).value;
  } catch {
    return null;
  }
}

export function writePlace(file: string, place: Place): void {
  try {
    writeFileSync(file, JSON.stringify({ format: FORMAT, ...place }));
  } catch {
    // The window then opens in its usual place, which is no reason to interrupt a game.
  }
}

/** A window belongs where this much of its top left is. Its middle can end up on the TV when the scale factor rises. */
const CORNER = 400;

/** The bounds, moved and shrunk into the display that they start on. Null if that display has gone. */
export function fitted({ x, y, width, height }: Area, displays: readonly Area[]): Area | null {
  const [across, down] = [x + Math.min(width, CORNER) / 2, y + Math.min(height, CORNER) / 2];
  const area = displays.find(
    (each) => across >= each.x && across < each.x + each.width && down >= each.y && down < each.y + each.height,
  );
  if (!area) return null;
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  return {
    x: clamp(x, area.x, area.x + area.width - size.width),
    y: clamp(y, area.y, area.y + area.height - size.height),
    ...size,
  };
}
