import { doJob } from './in-worker';
import { uprightBitmap } from './upright';

doJob(async ({ file, longest }: { file: Blob; longest: number }) => {
  const whole = await uprightBitmap(file);
  const { width, height } = whole;
  const scale = longest / Math.max(width, height);
  if (scale >= 1) return { bitmap: whole, width, height };
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  // In software: a graphics card may have no texture as large as the picture.
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  if (ctx) ctx.imageSmoothingQuality = 'high';
  ctx?.drawImage(whole, 0, 0, canvas.width, canvas.height);
  return { bitmap: canvas.transferToImageBitmap(), width, height };
});
