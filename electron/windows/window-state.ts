// The console window's bounds and zoom between runs. The file is read before anything else loads, and ignored if invalid.
import { readFileSync, writeFileSync } from 'node:fs';
import { clamp } from '#shared/clamp';
import { fieldsOf, FORMAT, readVersioned, type Fields } from '../storage/format';

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface WindowState extends Bounds {
  maximized: boolean;
  zoom: number;
}

/** Checked by hand: loading the schemas would hold up the first window. */
function parse(fields: Fields): WindowState {
  const { x, y, width, height, maximized, zoom } = fields as unknown as WindowState;
  const sensible = [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0 && zoom >= 0.5 && zoom <= 2;
  if (!sensible) throw new Error('These are not the bounds of a window.');
  return { x, y, width, height, maximized, zoom };
}

export function readWindowState(file: string): WindowState | null {
  try {
    // Format 1 gave this file no number.
    const data = { format: 1, ...fieldsOf(JSON.parse(readFileSync(file, 'utf8'))) };
    return readVersioned({ schema: { parse } }, data).value;
  } catch {
    return null;
  }
}

export function writeWindowState(file: string, initial: WindowState): void {
  try {
    writeFileSync(file, JSON.stringify({ format: FORMAT, ...initial }));
  } catch {
    // The window then opens with its default bounds, which is no reason to interrupt a game.
  }
}

/** A window's display is found from a corner of this size, since a higher scale factor can put its middle on the TV. */
const CORNER = 400;

/** The bounds, moved and shrunk into the display that they start on. Null if that display has gone. */
export function fitToDisplay({ x, y, width, height }: Bounds, displays: readonly Bounds[]): Bounds | null {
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
