import type { Masking } from '#shared/masking';
import { doJob } from '../../../board/maps/in-worker';

const COVER = '#0c1020';
/** A pixel that the edge runs through is partly covered, so a line this many pixels wide paints over them all. */
const EDGE = 4;
/** More than a 4K TV has. Packing a larger picture would keep the players waiting at every door. */
const MOST_PIXELS = 9_000_000;

function shrunk(canvas: OffscreenCanvas): OffscreenCanvas {
  const scale = Math.sqrt(MOST_PIXELS / (canvas.width * canvas.height));
  if (scale >= 1) return canvas;
  const small = new OffscreenCanvas(Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale));
  small.getContext('2d', { willReadFrequently: true })?.drawImage(canvas, 0, 0, small.width, small.height);
  return small;
}

doJob(async ({ file, masking: { width, height, revealed } }: { file: Blob; masking: Masking }) => {
  const picture = await createImageBitmap(file);
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  if (!ctx) throw new Error('There is not enough memory for the picture.');
  // At its own size: scaling it first would blend covered pixels into the others.
  ctx.drawImage(picture, 0, 0);
  picture.close();
  for (const outline of revealed) {
    for (const [index, [x, y]] of outline.entries())
      ctx[index === 0 ? 'moveTo' : 'lineTo']((x * canvas.width) / width, (y * canvas.height) / height);
    ctx.closePath();
  }
  Object.assign(ctx, { fillStyle: COVER, strokeStyle: COVER, lineWidth: EDGE, lineJoin: 'round' });
  ctx.stroke();
  ctx.rect(-EDGE, -EDGE, canvas.width + 2 * EDGE, canvas.height + 2 * EDGE);
  ctx.fill('evenodd');
  return shrunk(canvas).convertToBlob({ type: 'image/webp', quality: 0.88 });
});
