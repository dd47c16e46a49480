// A map is kept at up to three sizes, so that a thumbnail or a whole table never costs the memory of a close-up.
import type { Table } from '#shared/battle/model';
import { decode, fileOf } from './decode';

const SIDES = [640, 2048, Infinity];
/** Room for one map at every size, and many thumbnails. */
const MOST_PIXELS = 40_000_000;

const loaded = new Map<string, ImageBitmap>();
const loading = new Map<string, Promise<boolean>>();
/** One at a time: unpacking takes the memory of the whole picture, however small the result. */
let queue: Promise<unknown> = Promise.resolve();

/** The sizes that are sharp at so many pixels to a centimetre, the smallest first. */
const sharpAt = ({ width, height }: Table, scale: number): number[] =>
  SIDES.filter((side) => side >= Math.max(width, height) * scale);

const keyOf = (picture: string | undefined, side: number): string => [picture, side].join();

function keep(key: string, bitmap: ImageBitmap): void {
  // A map keeps its order, so this leaves the least recently used first.
  loaded.delete(key);
  loaded.set(key, bitmap);
  let pixels = [...loaded.values()].reduce((sum, { width, height }) => sum + width * height, 0);
  for (const [oldest, spare] of loaded) {
    if (pixels <= MOST_PIXELS || oldest === key) break;
    pixels -= spare.width * spare.height;
    loaded.delete(oldest);
    spare.close();
  }
}

/** The best that can be drawn at once, at so many pixels to a centimetre. */
export function mapImage(table: Table, scale: number): ImageBitmap | null {
  for (const side of [...sharpAt(table, scale), ...SIDES.toReversed()]) {
    const bitmap = loaded.get(keyOf(table.picture, side));
    if (!bitmap) continue;
    keep(keyOf(table.picture, side), bitmap);
    return bitmap;
  }
  return null;
}

/** Makes `mapImage` sharp at that scale. True if that changed anything; a missing picture leaves the table bare. */
export function loadMap(table: Table, scale: number): Promise<boolean> {
  const { picture } = table;
  const sides = sharpAt(table, scale);
  if (picture === undefined || sides.some((side) => loaded.has(keyOf(picture, side)))) return Promise.resolve(false);
  const [side = Infinity] = sides;
  const key = keyOf(picture, side);
  const load = async (): Promise<boolean> => {
    keep(key, (await decode(await fileOf(picture), side)).bitmap);
    return true;
  };
  const done =
    loading.get(key) ??
    queue
      .then(load)
      .catch(() => false)
      .finally(() => loading.delete(key));
  loading.set(key, done);
  return (queue = done);
}
