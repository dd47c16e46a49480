import type { Box } from '#shared/geometry/points';
import type { Size } from '../../camera';
import { disc, rectangle, stroke } from '../canvas';
import { FINE_SCALE, type Scenery } from './looks';
import { randomAt } from './scatter';

const TILE_CM = 120;
const TILE_SCALE = 2;
const PATCHES = 220;
const TICK_SPACING = 10;

const tiles = new Map<Scenery, HTMLCanvasElement>();

/** Soft patches of light and shade. Gradients are slow without a GPU, so they are painted small, once, and stretched. */
function paintTile({ ground, patches: [dark, light, opacity] }: Scenery): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = TILE_CM * TILE_SCALE;
  const ctx = canvas.getContext('2d');
  if (!ctx) return canvas;
  ctx.scale(TILE_SCALE, TILE_SCALE);
  rectangle(ctx, 0, 0, TILE_CM, TILE_CM, ground);
  const random = randomAt(7, 0, 0);
  for (let patch = 0; patch < PATCHES; patch++) {
    const [x, y, radius] = [random() * TILE_CM, random() * TILE_CM, 4 + random() * 9];
    const colour = patch % 2 === 0 ? dark : light;
    // A patch that runs off one side comes back on the other, so that tiles have no seams.
    const copies = (at: number): number[] =>
      [at - TILE_CM, at, at + TILE_CM].filter((copy) => copy > -radius && copy < TILE_CM + radius);
    for (const copyX of copies(x)) {
      for (const copyY of copies(y)) {
        const glow = ctx.createRadialGradient(copyX, copyY, 0, copyX, copyY, radius);
        glow.addColorStop(0, `${colour}${opacity}`);
        glow.addColorStop(1, `${colour}00`);
        disc(ctx, [copyX, copyY], radius, glow);
      }
    }
  }
  return canvas;
}

export function paintGround(
  ctx: CanvasRenderingContext2D,
  { width, height }: Size,
  scenery: Scenery,
  visible: Box,
  scale: number,
): void {
  const tile = tiles.get(scenery) ?? paintTile(scenery);
  tiles.set(scenery, tile);
  const pattern = ctx.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(1 / TILE_SCALE));
  ctx.fillStyle = pattern ?? scenery.ground;
  ctx.fillRect(0, 0, width, height);
  scenery.litter(ctx, { seed: 7, box: { left: 0, top: 0, right: width, bottom: height }, visible, scale });
}

/** A faint cross every ten centimetres, to judge distances by. */
export function paintTicks(ctx: CanvasRenderingContext2D, { width, height }: Size, scale: number): void {
  if (scale < FINE_SCALE) return;
  for (let y = TICK_SPACING; y < height; y += TICK_SPACING) {
    for (let x = TICK_SPACING; x < width; x += TICK_SPACING) {
      ctx.beginPath();
      ctx.moveTo(x - 0.3, y);
      ctx.lineTo(x + 0.3, y);
      ctx.moveTo(x, y - 0.3);
      ctx.lineTo(x, y + 0.3);
      stroke(ctx, '#ffffff30', 0.08);
    }
  }
}
