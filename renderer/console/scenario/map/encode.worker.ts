import type { Size } from '../../../board/camera';
import { doJob } from '../../../board/maps/in-worker';
import { uprightBitmap } from '../../../board/maps/upright';
import { longestEdge, type Corners } from './perspective';
import { straighten } from './straighten';

/** Twice the detail of a 4K TV each way, and 80 MB in a window that shows a close-up. */
const MOST_PIXELS = 20_000_000;
const LONGEST = 8192;

doJob(async ({ file, corners, table }: { file: Blob; corners: Corners; table: Size }) => {
  const picture = await uprightBitmap(file);
  const side = Math.max(table.width, table.height);
  const scale = Math.min(
    Math.min(LONGEST, longestEdge(corners, picture)) / side,
    Math.sqrt(MOST_PIXELS / (table.width * table.height)),
  );
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  const canvas = straighten(picture, corners, { width: pixels(table.width), height: pixels(table.height) });
  picture.close();
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.88 });
});
