import { boxAround, type Point } from '#shared/geometry/points';
import type { Masking } from '#shared/masking';
import { doJob } from '../../../board/maps/in-worker';

const COVER = '#0c1020';
/** A pixel that the edge runs through is partly covered, so a line this many pixels wide paints over them all. */
const EDGE = 4;
/** More than a 4K TV has. Packing a larger picture would keep the players waiting at every door. */
const MOST_PIXELS = 9_000_000;

function covered(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  const ctx = canvas.getContext('2d', { willReadFrequently: true, alpha: false });
  if (!ctx) throw new Error('There is not enough memory for the picture.');
  Object.assign(ctx, { fillStyle: COVER, strokeStyle: COVER, lineWidth: EDGE, lineJoin: 'round' });
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  return ctx;
}

/** The box round some outlines, with all else painted out. It is not scaled, which would blend covered pixels in. */
function cutOut(picture: ImageBitmap, outlines: Point[][]): { part: OffscreenCanvas; left: number; top: number } {
  const box = boxAround(outlines.flat());
  const [left, top] = [Math.max(0, Math.floor(box.left)), Math.max(0, Math.floor(box.top))];
  const [right, bottom] = [Math.min(picture.width, box.right), Math.min(picture.height, box.bottom)];
  const ctx = covered(Math.max(1, right - left), Math.max(1, bottom - top));
  ctx.translate(-left, -top);
  ctx.drawImage(picture, 0, 0);
  for (const outline of outlines) {
    for (const [index, [x, y]] of outline.entries()) ctx[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    ctx.closePath();
  }
  ctx.stroke();
  ctx.rect(-EDGE, -EDGE, picture.width + 2 * EDGE, picture.height + 2 * EDGE);
  ctx.fill('evenodd');
  return { part: ctx.canvas, left, top };
}

async function masked(file: Blob, { width, height, revealed }: Masking): Promise<OffscreenCanvas> {
  if (revealed.flat().length === 0) return covered(1, 1).canvas;
  const picture = await createImageBitmap(file);
  const { width: across, height: down } = picture;
  const inPixels = ([x, y]: Point): Point => [(x * across) / width, (y * down) / height];
  const { part, left, top } = cutOut(
    picture,
    revealed.map((outline) => outline.map(inPixels)),
  );
  picture.close();
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (across * down)));
  const ctx = covered(across * scale, down * scale);
  ctx.scale(ctx.canvas.width / across, ctx.canvas.height / down);
  ctx.drawImage(part, left, top);
  return ctx.canvas;
}

doJob(async ({ file, masking }: { file: Blob; masking: Masking }) =>
  (await masked(file, masking)).convertToBlob({ type: 'image/jpeg', quality: 0.92 }),
);
