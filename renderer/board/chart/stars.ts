import type { Site } from '#shared/plan/views';
import { seeded, type Random } from '#shared/random';
import { siteRandom } from './world';

type Context = CanvasRenderingContext2D;

function glow(ctx: Context, x: number, y: number, radius: number, colour: string): void {
  const gradient = ctx.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, 'transparent');
  ctx.fillStyle = gradient;
  ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function disc(ctx: Context, x: number, y: number, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

function paintPlanet(ctx: Context, x: number, y: number, radius: number, random: Random): void {
  const hue = 360 * random();
  glow(ctx, x, y, radius * 1.6, `hsl(${hue} 80% 65% / 0.55)`);
  ctx.save();
  disc(ctx, x, y, radius);
  ctx.clip();
  ctx.translate(x, y);
  ctx.rotate(random() - 0.5);
  for (let top = -radius; top < radius; top += radius * (0.1 + 0.25 * random())) {
    ctx.fillStyle = `hsl(${hue + 40 * random()} 50% ${42 + 20 * random()}%)`;
    ctx.fillRect(-radius, top, 2 * radius, 2 * radius);
  }
  const night = ctx.createRadialGradient(-radius / 2, -radius / 2, radius / 2, -radius / 4, -radius / 4, radius * 1.4);
  night.addColorStop(0, 'transparent');
  night.addColorStop(1, '#05060f');
  ctx.fillStyle = night;
  ctx.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  ctx.restore();
}

/** Fills the canvas, with a planet behind each site. */
export function paintStars(ctx: Context, seed: number, sites: readonly Pick<Site, 'at'>[]): void {
  const { width, height } = ctx.canvas;
  const random = seeded(seed);
  const [hue, slope] = [200 + 110 * random(), random() - 0.5];
  const inBand = (spread: number): [number, number] => {
    const along = random();
    return [along * width, (0.5 + (along - 0.5) * slope * 1.6 + (random() - random()) * spread) * height];
  };
  ctx.fillStyle = '#070918';
  ctx.fillRect(0, 0, width, height);
  for (let cloud = 0; cloud < 70; cloud++) {
    glow(ctx, ...inBand(0.35), width * (0.04 + 0.2 * random()), `hsl(${hue + 90 * (random() - 0.5)} 80% 50% / 0.11)`);
  }
  for (let star = 0; star < 1400; star++) {
    const [x, y] = inBand(star % 2 ? 0.3 : 1);
    const size = width * (0.0004 + 0.0014 * random() ** 6);
    if (size > width * 0.0014) glow(ctx, x, y, size * 7, '#cfe0ff55');
    ctx.fillStyle = `hsl(${random() < 0.3 ? 35 : 215} 90% 88% / ${0.35 + 0.65 * random()})`;
    disc(ctx, x, y, size);
    ctx.fill();
  }
  for (const { at } of sites) {
    const own = siteRandom(seed, at);
    const radius = width * (0.04 + 0.018 * own());
    paintPlanet(ctx, at[0] * width + radius * (own() < 0.5 ? -0.6 : 0.6), at[1] * height - radius / 2, radius, own);
  }
}
