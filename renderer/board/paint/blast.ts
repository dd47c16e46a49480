import { clamp } from '#shared/clamp';
import type { Point } from '#shared/geometry/points';
import { seeded } from '#shared/random';
import { drawSprite, haze, placed } from '../../ui/models/sprites';
import { faded, stroke, traceCircle } from './canvas';

/** How far along a part is that starts at `start` and lasts `length`, from 0 to 1. */
export const shareOf = (time: number, start: number, length: number): number => clamp((time - start) / length, 0, 1);

export const FIRE = '#ff8a2a';
const FLAME = '#f2561c';
const SMOKE = '#2b2630';
const HEARTS: Partial<Record<string, string[]>> = {
  [FIRE]: ['#ffffff', '#ffe9a0'],
  [FLAME]: ['#ffd75e', '#ffa830'],
  [SMOKE]: [SMOKE, `${SMOKE}d0`],
};

/** A ball of light, flame or smoke. A gradient would be slower than this copy of one. */
export function paintPuff(ctx: CanvasRenderingContext2D, at: Point, radius: number, colour: string, opacity = 1): void {
  if (radius < 0.5 || opacity <= 0) return;
  const heart = HEARTS[colour] ?? ['#ffffff', '#f4ffff'];
  const paint = (own: CanvasRenderingContext2D): void =>
    haze(own, 0, 0, 1, [...heart, `${colour}c0`, `${colour}48`, `${colour}00`]);
  placed(ctx, at, radius, 0, () => {
    ctx.globalAlpha *= Math.min(1, opacity);
    drawSprite(ctx, { key: `puff ${colour}`, width: 2, height: 2, paint }, 24 / radius);
  });
}

/** An explosion, `share` of the way from its flash to the last of its smoke. Nothing of it passes `radius`. */
export function paintBlast(
  ctx: CanvasRenderingContext2D,
  [x, y]: Point,
  radius: number,
  share: number,
  balls: number,
): void {
  if (share <= 0 || share >= 1) return;
  const random = seeded(balls);
  const spread = 1 - (1 - share) ** 3;
  const out = (bearing: number, far: number): Point => [
    x + radius * far * Math.cos(bearing),
    y + radius * far * Math.sin(bearing),
  ];
  const clouds = Array.from({ length: balls }, (_, ball) => ({
    at: out(ball * 2.4, (0.15 + 0.35 * random()) * (0.4 + 0.6 * spread)),
    burn: shareOf(share, (0.25 * ball) / balls - 0.05, 0.6),
  }));
  for (const { at } of clouds) paintPuff(ctx, at, radius * 0.5 * spread, SMOKE, Math.sin(Math.PI * share) * 0.42);
  traceCircle(ctx, [x, y], radius * 0.92 * spread);
  faded(ctx, (1 - spread) * 0.9, () => stroke(ctx, '#fff3d0', radius * 0.08));
  for (const { at, burn } of clouds) paintPuff(ctx, at, radius * 0.48 * Math.sqrt(burn), FLAME, 2.2 * (1 - burn));
  paintPuff(ctx, [x, y], radius * (0.85 - 0.6 * share), FIRE, 1.5 - 2.6 * share);
  ctx.beginPath();
  for (let spark = 0; spark < 4 * balls; spark++) {
    const [bearing, far] = [spark * 2.4, (0.55 + 0.42 * random()) * spread];
    ctx.moveTo(...out(bearing, far * (0.55 + 0.45 * share)));
    ctx.lineTo(...out(bearing, far));
  }
  faded(ctx, 1 - share * share, () => stroke(ctx, '#ffe9a0', Math.max(1, radius * 0.018)));
}
