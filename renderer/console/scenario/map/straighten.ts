import { boxAround } from '#shared/geometry/points';
import type { Size } from '../../../board/camera';
import { isUpright, longestEdge, projectionOf, type Corners } from './perspective';

function blank({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!ctx) throw new Error('There is not enough memory for the picture.');
  ctx.imageSmoothingQuality = 'high';
  return ctx;
}

/** Fills `to` with what lies between the corners of `from`, blending the four nearest pixels. */
function resample(from: ImageData, corners: Corners, to: ImageData): void {
  const { a, b, c, d, e, f, g, h } = projectionOf(corners);
  const { data, width, height } = from;
  const out = to.data;
  for (let row = 0, at = 0; row < to.height; row++) {
    const v = (row + 0.5) / to.height;
    for (let column = 0; column < to.width; column++) {
      const u = (column + 0.5) / to.width;
      const depth = g * u + h * v + 1;
      const x = Math.max(0, Math.min(width - 1.001, ((a * u + b * v + c) / depth) * width - 0.5));
      const y = Math.max(0, Math.min(height - 1.001, ((d * u + e * v + f) / depth) * height - 0.5));
      const east = x - Math.floor(x);
      const south = y - Math.floor(y);
      const first = (Math.floor(y) * width + Math.floor(x)) * 4;
      for (let above = first; above < first + 4; above++) {
        const below = above + width * 4;
        const upper = (data[above] ?? 0) * (1 - east) + (data[above + 4] ?? 0) * east;
        const lower = (data[below] ?? 0) * (1 - east) + (data[below + 4] ?? 0) * east;
        out[at++] = upper * (1 - south) + lower * south;
      }
    }
  }
}

/** The part of a picture between the table's corners, as seen from straight above. */
export function straighten(picture: ImageBitmap, corners: Corners, size: Size): OffscreenCanvas {
  const { left, top, right, bottom } = boxAround(corners);
  const [across, down] = [right - left, bottom - top];
  const cropped = (to: Size): OffscreenCanvasRenderingContext2D => {
    const ctx = blank(to);
    const [width, height] = [to.width / across, to.height / down];
    ctx.drawImage(picture, -left * width, -top * height, width, height);
    return ctx;
  };
  if (isUpright(corners)) return cropped(size).canvas;

  // Shrunk first, since blending only four pixels would alias a large reduction.
  const scale = Math.min(1, Math.max(size.width, size.height) / longestEdge(corners, picture));
  const [width, height] = [Math.ceil(across * picture.width * scale), Math.ceil(down * picture.height * scale)];
  const within = corners.map(([x, y]) => [(x - left) / across, (y - top) / down]) as unknown as Corners;
  const result = new ImageData(size.width, size.height);
  resample(cropped({ width, height }).getImageData(0, 0, width, height), within, result);
  const ctx = blank(size);
  ctx.putImageData(result, 0, 0);
  return ctx.canvas;
}
