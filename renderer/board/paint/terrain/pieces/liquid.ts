import { darker, ease, mix, paler } from '../relief/colour';
import { clouds, paving } from '../relief/noise';
import type { Site } from './site';

function pourLava({ relief, world }: Site, pixel: number, depth: number, x: number, y: number): void {
  const swirl = clouds(x * 0.6, y * 0.6);
  const plate = paving(x * 1.1 + swirl * 0.5, y * 1.1 - swirl * 0.4);
  const gap = 0.015 + ease(0, 2.2, depth + swirl) * 0.11 * (0.15 + plate.tone);
  const crust = ease(gap, gap + 0.09, plate.edge);
  const molten = world.liquid.at(0.62 - ease(0, 1.6, depth) * 0.5 + crust * 0.6 + swirl * 0.2);
  const share = relief.cover(depth);
  relief.lay(pixel, crust * 0.05, mix(darker(molten, 0.6), 0x2a1a1c, crust), share);
  relief.shine(pixel, darker(molten, 0.25 + crust * 0.55), share);
}

function pourWater({ relief, world }: Site, pixel: number, depth: number, x: number, y: number): void {
  const swirl = clouds(x * 0.5, y * 0.5);
  const deep = ease(-0.3, 2.1, depth + swirl * 0.35);
  let colour = world.liquid.at(1 - deep * 0.92);
  let top = clouds(x * 0.7, y * 2) * 0.03;
  if (world.surface === 'ice') {
    const floe = paving(x * 0.9 + swirl * 0.2, y * 0.9);
    const gap = ease(0.1, 1.7, depth + (floe.tone - 0.5) * 1.2) * 0.4 + 0.015;
    const ice = relief.cover(floe.edge - gap);
    colour = mix(colour, mix(0x8fc0dc, 0xdcecf6, floe.tone), ice * 0.92);
    top += ice * 0.07;
  } else {
    const { edge } = paving(x * 1.4 + swirl * 0.9, y * 1.4 + clouds(y * 0.6, x * 0.6) * 0.9);
    colour = mix(colour, paler(world.liquid.at(1), 0.4), ease(0.09, 0, edge) * (0.3 - deep * 0.24));
  }
  const share = relief.cover(depth);
  relief.lay(pixel, top, paler(colour, relief.line(depth - 0.06, 0.08) * (0.4 + swirl * 0.5)), share, 0.35);
  relief.shine(pixel, colour, share * 0.14);
}

export function strewBubbles(site: Site): void {
  const colour = site.world.liquid.at(0.85);
  site.scatter(0.9, 1, 0.7, (kit, _, random) => {
    const radius = 0.05 + random() ** 2 * 0.13;
    if (random() < 0.45) kit.dome(0, 0, radius, radius, 0.02, colour, { gloss: 0.8, glow: 0.2 });
  });
}

export function buildLiquid(site: Site): void {
  const { relief, world } = site;
  const isLava = world.surface === 'lava';
  const bank = isLava
    ? world.rock.at(0.05)
    : world.surface === 'ice'
      ? world.soil.at(1)
      : darker(world.soil.at(0.1), 0.1);
  site.over(0.95, (pixel, exact, x, y) => {
    const depth = exact + clouds(x * 0.55, y * 0.55) * 0.24 + 0.08;
    const near = ease(-0.75, 0, depth) * ease(-0.95, -0.7, exact);
    relief.smooth(pixel, near);
    if (depth < 0.1) {
      relief.tint(pixel, bank, near * 0.65);
      relief.standing[pixel] = Math.max(relief.standing[pixel] ?? 0, near * ease(0.05, -0.25, depth) * 0.13);
      if (isLava) relief.shine(pixel, 0xff5a14, near * near * 0.3);
    }
    if (relief.cover(depth) > 0) (isLava ? pourLava : pourWater)(site, pixel, depth, x, y);
  });
  if (world.surface === 'bubbles') strewBubbles(site);
  if (world.surface !== 'lilies') return;
  site.scatter(0.6, 1, 0.35, (kit, depth, random) => {
    if (depth > 1.4 || clouds((kit.x - site.kit.x) / 2.5, (kit.y - site.kit.y) / 2.5) < 0.15) return;
    kit.disc(0, 0, 0.12 + random() * 0.13, 0.05, world.soil.at(0.6 + random() * 0.3), { rise: 0.01 });
    if (random() < 0.3) kit.dome(0, 0, 0.07, 0.07, 0.08, world.leaf.at(1));
  });
}
