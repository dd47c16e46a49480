import { scramble, seeded, type Random } from '#shared/random';

const SIDE = 256;

/** Each cell of a grid has numbers of its own, so that it looks the same whichever others are painted. */
export const randomAt = (seed: number, column: number, row: number): Random =>
  seeded(scramble(seed ^ Math.imul(column, 0x27d4eb2f)) ^ Math.imul(row, 0x165667b1));

export const oneOf = <Item>(items: readonly [Item, ...Item[]], random: Random): Item =>
  items[Math.floor(random() * items.length)] ?? items[0];

/** Adds gradient noise of so many cells a side, which joins up with itself. */
function addOctave(tile: Float32Array, cells: number, weight: number): void {
  const angles = Float32Array.from({ length: cells * cells }, seeded(cells)).map((share) => share * 2 * Math.PI);
  const size = SIDE / cells;
  const fade = Float32Array.from({ length: 2 * size }, (_, step) => {
    const near = 1 - Math.abs(step - size) / size;
    return near * near * (3 - 2 * near);
  });
  angles.forEach((angle, cell) => {
    const [east, south] = [(Math.cos(angle) * weight) / size, (Math.sin(angle) * weight) / size];
    const [x, y] = [(cell % cells) * size, Math.floor(cell / cells) * size];
    for (let dy = -size; dy < size; dy++) {
      for (let dx = -size; dx < size; dx++) {
        const at = (((y + dy) & 255) << 8) | ((x + dx) & 255);
        tile[at] = (tile[at] ?? 0) + (east * dx + south * dy) * (fade[dx + size] ?? 0) * (fade[dy + size] ?? 0);
      }
    }
  });
}

const CLOUDS = new Float32Array(SIDE * SIDE);
addOctave(CLOUDS, 8, 1.5);
addOctave(CLOUDS, 16, 0.75);
addOctave(CLOUDS, 32, 0.38);
addOctave(CLOUDS, 64, 0.17);

/** Soft blotches about 1 across, with finer ones in them. Mostly from -0.7 to 0.7. */
export function clouds(x: number, y: number): number {
  // Turned, so that the tile's repeats do not line up with the table.
  const u = x * 28 + y * 15 + 0x100000;
  const v = y * 28 - x * 15 + 0x100000;
  const column = u | 0;
  const row = v | 0;
  const west = column & 255;
  const east = (column + 1) & 255;
  const north = (row & 255) << 8;
  const south = ((row + 1) & 255) << 8;
  const northWest = CLOUDS[north | west] ?? 0;
  const southWest = CLOUDS[south | west] ?? 0;
  const upper = northWest + ((CLOUDS[north | east] ?? 0) - northWest) * (u - column);
  const lower = southWest + ((CLOUDS[south | east] ?? 0) - southWest) * (u - column);
  return upper + (lower - upper) * (v - row);
}

const SPOTS = Float32Array.from({ length: 32 * 32 * 4 }, seeded(5));
const found = { edge: 0.5, tone: 0.5, dx: 0.5, dy: 0.5 };

/**
 * Crazy paving, of stones about 1 across. Gives the distance to a crack, the stone's own number from 0 to 1, and the
 * way from its middle. The answer is overwritten by the next.
 */
export function paving(x: number, y: number): Readonly<typeof found> {
  const column = Math.floor(x);
  const row = Math.floor(y);
  let nearest = 9;
  let second = 9;
  for (let j = row - 1; j <= row + 1; j++) {
    for (let i = column - 1; i <= column + 1; i++) {
      const spot = (((j & 31) << 5) | (i & 31)) << 2;
      const dx = x - i - (SPOTS[spot] ?? 0);
      const dy = y - j - (SPOTS[spot + 1] ?? 0);
      const away = dx * dx + dy * dy;
      if (away < nearest) {
        second = nearest;
        nearest = away;
        found.tone = SPOTS[spot + 2] ?? 0;
        found.dx = dx;
        found.dy = dy;
      } else if (away < second) second = away;
    }
  }
  found.edge = (Math.sqrt(second) - Math.sqrt(nearest)) / 2;
  return found;
}
