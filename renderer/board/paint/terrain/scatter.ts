import type { Box, Point } from '#shared/geometry/points';
import { seeded, type Random } from '#shared/random';

export function seedOf(text: string): number {
  let seed = 0;
  for (let index = 0; index < text.length; index++) seed = Math.imul(seed, 31) + text.charCodeAt(index);
  return seed;
}

/** Each cell of a grid has numbers of its own, so that it looks the same whichever other cells are in view. */
export const randomAt = (seed: number, column: number, row: number): Random =>
  seeded(seed ^ Math.imul(column, 0x27d4eb2f) ^ Math.imul(row, 0x165667b1));

/** Ground to be covered with details. `scale` is in pixels to a centimetre. */
export interface DetailArea {
  seed: number;
  box: Box;
  visible: Box;
  scale: number;
}

export interface Cell {
  column: number;
  row: number;
}

/** Details any closer on the screen are mere noise, and a large table would have a hundred thousand. */
const FINEST_PIXELS = 5;

/** A grid that fits the area evenly, of cells about `step` centimetres across, or `grain` times that from far away. */
export function gridOver({ seed, box, visible, scale }: DetailArea, step: number, jitter: number) {
  const grain = 2 ** Math.max(0, Math.ceil(Math.log2(FINEST_PIXELS / (step * scale))));
  const axis = (start: number, end: number, from: number, to: number) => {
    const count = Math.max(1, Math.round((end - start) / (step * grain)));
    const pitch = (end - start) / count || step;
    // One cell more on each side, as details reach beyond their own.
    const first = Math.max(-1, Math.floor((from - start) / pitch) - 1);
    return { pitch, first, last: Math.min(count, Math.ceil((to - start) / pitch)) };
  };
  const across = axis(box.left, box.right, visible.left, visible.right);
  const down = axis(box.top, box.bottom, visible.top, visible.bottom);

  const cells: Cell[] = [];
  for (let row = down.first; row <= down.last; row++) {
    for (let column = across.first; column <= across.last; column++) cells.push({ column, row });
  }

  function spotIn({ column, row }: Cell): { at: Point; random: Random } {
    const random = randomAt(seed, column, row);
    const shift = (): number => 0.5 + (random() - 0.5) * jitter;
    return { at: [box.left + (column + shift()) * across.pitch, box.top + (row + shift()) * down.pitch], random };
  }

  return { grain, cells, spotIn };
}

/** Calls `paint` for a spot in each visible cell. `jitter` is the share of its cell over which a spot may stray. */
export function scatter(
  area: DetailArea,
  step: number,
  jitter: number,
  paint: (at: Point, random: Random, grain: number) => void,
): void {
  const { grain, cells, spotIn } = gridOver(area, step, jitter);
  for (const { at, random } of cells.map(spotIn)) paint(at, random, grain);
}
