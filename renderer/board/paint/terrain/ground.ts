import type { Box } from '#shared/geometry/points';
import type { Size } from '../../camera';
import { disc, rectangle, stroke, type Pen } from '../pen';
import { theme } from '../theme';
import { randomAt, scatter } from './scatter';

const TILE_CM = 120;
const TILE_SCALE = 2;
const PATCHES = 220;
const TICK_SPACING = 10;
/** Below this many pixels to a centimetre, grit and ticks are too small to see. */
const FINE_SCALE = 5;

let tile: HTMLCanvasElement | undefined;

/** Soft patches of light and shade. Gradients are slow without a GPU, so they are painted small, once, and stretched. */
function paintTile(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = TILE_CM * TILE_SCALE;
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  pen.scale(TILE_SCALE, TILE_SCALE);
  rectangle(pen, 0, 0, TILE_CM, TILE_CM, theme('ground'));
  const random = randomAt(7, 0, 0);
  for (let patch = 0; patch < PATCHES; patch++) {
    const [x, y, radius] = [random() * TILE_CM, random() * TILE_CM, 4 + random() * 9];
    const colour = patch % 2 === 0 ? '#101018' : '#e8d8a8';
    // A patch that runs off one side comes back on the other, so that tiles have no seams.
    const copies = (at: number): number[] =>
      [at - TILE_CM, at, at + TILE_CM].filter((copy) => copy > -radius && copy < TILE_CM + radius);
    for (const copyX of copies(x)) {
      for (const copyY of copies(y)) {
        const glow = pen.createRadialGradient(copyX, copyY, 0, copyX, copyY, radius);
        glow.addColorStop(0, `${colour}14`);
        glow.addColorStop(1, `${colour}00`);
        disc(pen, [copyX, copyY], radius, glow);
      }
    }
  }
  return canvas;
}

export function paintGround(pen: Pen, { width, height }: Size, visible: Box, scale: number): void {
  tile ??= paintTile();
  const pattern = pen.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(1 / TILE_SCALE));
  pen.fillStyle = pattern ?? theme('ground');
  pen.fillRect(0, 0, width, height);
  if (scale < FINE_SCALE) return;
  scatter(
    { seed: 7, box: { left: 0, top: 0, right: width, bottom: height }, visible, scale },
    1.4,
    1,
    ([x, y], random) => {
      const size = 0.07 + random() * 0.12;
      rectangle(pen, x, y, size, size, random() < 0.5 ? '#ffffff18' : '#00000028');
    },
  );
}

/** A faint cross every ten centimetres, to judge distances by. */
export function paintTicks(pen: Pen, { width, height }: Size, scale: number): void {
  if (scale < FINE_SCALE) return;
  for (let y = TICK_SPACING; y < height; y += TICK_SPACING) {
    for (let x = TICK_SPACING; x < width; x += TICK_SPACING) {
      pen.beginPath();
      pen.moveTo(x - 0.3, y);
      pen.lineTo(x + 0.3, y);
      pen.moveTo(x, y - 0.3);
      pen.lineTo(x, y + 0.3);
      stroke(pen, '#ffffff30', 0.08);
    }
  }
}
