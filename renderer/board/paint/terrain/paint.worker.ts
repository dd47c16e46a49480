import { fail, messageOf, ok } from '#shared/result';
import { paintTile } from './tile';
import type { Tile } from './tiling';

self.onmessage = ({ data }: MessageEvent<string>) => {
  try {
    const { table, pane } = JSON.parse(data) as Omit<Tile, 'key'>;
    const canvas = new OffscreenCanvas(pane.width, pane.height);
    const pixels = new ImageData(paintTile(table, pane), pane.width);
    canvas.getContext('2d', { alpha: false, willReadFrequently: true })?.putImageData(pixels, 0, 0);
    const bitmap = canvas.transferToImageBitmap();
    self.postMessage(ok(bitmap), { transfer: [bitmap] });
  } catch (error) {
    self.postMessage(fail(messageOf(error)));
  }
};
