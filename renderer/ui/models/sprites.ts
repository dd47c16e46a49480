/** About 32 MB, which only a close-up on a 4K screen comes near. */
const MOST_PIXELS = 8_000_000;
const LONGEST_SIDE = 1024;

const sprites = new Map<string, HTMLCanvasElement>();
let pixels = 0;

/** A picture that is painted once and then copied. `key` must name everything that `paint` depends on. */
export interface Sprite {
  key: string;
  /** In the units that `paint` uses, whose origin is the middle. */
  width: number;
  height: number;
  paint: (ctx: CanvasRenderingContext2D) => void;
}

/** `density` is in pixels to a unit. */
export function canvasOf({ width, height, paint }: Sprite, density: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width * density));
  canvas.height = Math.max(1, Math.ceil(height * density));
  const ctx = canvas.getContext('2d');
  if (!ctx) return canvas;
  ctx.setTransform(canvas.width / width, 0, 0, canvas.height / height, canvas.width / 2, canvas.height / 2);
  paint(ctx);
  return canvas;
}

function kept(sprite: Sprite, density: number): HTMLCanvasElement {
  const key = `${sprite.key} ${density}`;
  let canvas = sprites.get(key);
  if (!canvas) {
    canvas = canvasOf(sprite, density);
    pixels += canvas.width * canvas.height;
  }
  // A map keeps its order, so this leaves the least recently used first.
  sprites.delete(key);
  sprites.set(key, canvas);
  for (const [oldest, { width, height }] of sprites) {
    if (pixels <= MOST_PIXELS) break;
    sprites.delete(oldest);
    pixels -= width * height;
  }
  return canvas;
}

export function forgetSprites(): void {
  sprites.clear();
  pixels = 0;
}

export function densityOf(ctx: CanvasRenderingContext2D): number {
  const { a, b } = ctx.getTransform();
  return Math.hypot(a, b);
}

/**
 * Draws a sprite about the origin. It is kept finer than the screen, so that it stays sharp when it is turned, and at
 * only two sizes to each doubling, so that a zoom does not paint it for every frame.
 */
export function drawSprite(ctx: CanvasRenderingContext2D, sprite: Sprite, fineness = 1.4): void {
  const { width, height } = sprite;
  const wanted = 2 ** (Math.ceil(2 * Math.log2(densityOf(ctx) * fineness) - 0.01) / 2);
  const canvas = kept(sprite, Math.min(wanted, LONGEST_SIDE / Math.max(width, height)));
  ctx.drawImage(canvas, -width / 2, -height / 2, width, height);
}

/** Paints with the origin moved, and with a unit of `scale`, turned by `angle` radians. */
export function placed(
  ctx: CanvasRenderingContext2D,
  [x, y]: readonly [number, number, ...number[]],
  scale: number,
  angle: number,
  paint: () => void,
): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle);
  ctx.scale(scale, scale);
  paint();
  ctx.restore();
}

/** A round patch that fades from its middle through these colours. */
export function haze(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number, colours: string[]): void {
  const gradient = ctx.createRadialGradient(x, y, 0, x, y, radius);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  ctx.fillStyle = gradient;
  ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
