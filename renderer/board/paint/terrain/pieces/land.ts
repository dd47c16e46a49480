import { darker, ease, mix } from '../relief/colour';
import { clouds, oneOf, paving } from '../relief/noise';
import { RIPPLES } from '../relief/relief';
import { METAL } from '../worlds';
import type { Site } from './site';

/** Lifts the land to a height, unless another hill has already. */
export function raise({ relief: { land } }: Site, pixel: number, height: number): void {
  const before = land[pixel] ?? 0;
  const ripple = before > RIPPLES ? 0 : before * (1 - 0.6 * ease(0, 0.5, height));
  if (before <= RIPPLES || height > before) land[pixel] = height + ripple;
}

/** Three terraces with slopes and outcrops between them. `deepest` is the depth of the summit. */
export function buildHill(site: Site, deepest: number): void {
  const { relief, world, piece } = site;
  const tread = Math.max(0.5, deepest / 3.3);
  const scarp = Math.min(1.5, tread * 0.7);
  const riser = (piece.raised ? 0.66 : 0.35) * Math.min(1, scarp / 0.9);
  site.over(0.7, (pixel, depth, x, y) => {
    const lumps = clouds(x * 0.8, y * 0.8);
    const stone = paving(x * 1.5 + lumps * 0.3, y * 1.5);
    const wander = clouds(x / 4.5, y / 4.5) * ease(0, 2, depth) * tread * 0.5;
    const crag = ease(-0.1, 0.3, clouds(x / 3 + 4, y / 3));
    const inside = depth + wander + lumps * 0.12 + (stone.tone - 0.5) * 0.3 * crag + 0.25;
    const terrace = Math.max(0, Math.min(2, Math.floor(inside / tread)));
    // Steep where the rock shows, and a slope that can be walked up elsewhere.
    const up = ease(scarp * crag * 0.15, scarp * (1 - crag * 0.35), inside - terrace * tread);
    const level = terrace + up;
    const height = level * riser + ease(0, deepest, depth) * 0.3;
    if (height + RIPPLES < (relief.land[pixel] ?? 0)) return;
    raise(site, pixel, height);
    relief.tint(pixel, world.soil.at(0.5 + level * 0.15 + lumps * 0.1), ease(0, 0.4, level) * 0.7);
    relief.tint(pixel, world.soil.at(0.05), ease(-0.7, 0, depth) * ease(0.4, 0, level) * 0.3);
    const bare = ease(0.3, 0.8, 4 * up * (1 - up) + lumps * 0.3) * (0.22 + crag * 0.78);
    relief.tint(
      pixel,
      world.rock.at(0.3 + stone.tone * 0.3 + up * 0.25 - relief.line(stone.edge, 0.1) * 0.3),
      bare * 0.85,
    );
  });
}

/** The bank under any other piece that is raised. */
export function buildBank(site: Site): void {
  site.over(0.6, (pixel, depth, x, y) => {
    const up = ease(-0.55, 0.05, depth);
    raise(site, pixel, up * 0.9);
    site.relief.tint(pixel, site.world.rock.at(0.5 + clouds(x * 2, y * 2) * 0.4), ease(0, 0.2, up * (1 - up)));
  });
}

/** A crag of split, tilted slabs that climb in ledges. */
export function buildRock(site: Site): void {
  const { relief, world } = site;
  site.over(0.9, (pixel, depth, x, y) => {
    const lumps = clouds(x * 0.7, y * 0.7);
    const grit = clouds(x * 2.6, y * 2.6);
    relief.tint(pixel, world.rock.at(0.25), ease(-0.9, 0, depth + lumps * 0.3) * 0.5);
    if (depth < -0.3) return;
    const slab = paving(x * 0.62 + lumps * 0.16, y * 0.85 + grit * 0.03);
    const inside = depth + (slab.tone - 0.4) * (0.25 + ease(0, 1, depth) * 0.6) + lumps * 0.16 + grit * 0.03;
    // The peaks of a large crag.
    const core = inside + ease(1.2, 2.5, depth) * (clouds(x / 4 + 2, y / 4) * 1.6 + (slab.tone - 0.5) * 0.9);
    const peaks = (ease(2.1, 2.35, core) + ease(3, 3.25, core) + ease(4, 4.25, core)) * 0.45;
    const ledges =
      ease(-0.05, 0.3, inside) * 0.7 + ease(0.55, 0.78, inside) * 0.5 + ease(1.2, 1.42, inside) * 0.45 + peaks;
    const crack = ease(0.06, 0, slab.edge) * ease(-0.4, 0.3, clouds(x * 0.4 + 9, y * 0.4));
    const tilt = (slab.dx * (slab.tone - 0.55) + slab.dy * (((slab.tone * 7) % 1) - 0.55)) * 0.55;
    const top = ledges + (slab.tone * 0.2 + tilt - crack * 0.13 + grit * 0.035) * ease(0, 0.3, inside);
    if (top < (relief.standing[pixel] ?? 0) - 0.1) return;
    const strata = Math.sin(ledges * 17 + lumps * 2) * 0.06;
    const bare = world.rock.at(
      0.2 + ledges * 0.26 - peaks * 0.12 + slab.tone * 0.14 + strata + grit * 0.1 - crack * 0.25,
    );
    const settled =
      ease(0.9, 1.3, world.drift + lumps * 0.7 + (ledges - peaks) * 0.2 - crack) * ease(0.3, 0.45, inside);
    relief.lay(pixel, top, mix(bare, world.soil.at(0.9), settled * 0.9), relief.cover(inside + 0.05));
  });
  site.border(0.5, -0.15, (kit, random) => {
    if (random() < 0.6) kit.at(0, -random() * 0.3).stone(0.07 + random() ** 2 * 0.2, world.rock.at(0.55), random);
  });
}

/** The stumps of walls, among fallen slabs, girders and stones. */
export function buildRubble(site: Site): void {
  const { relief, world } = site;
  site.over(0.5, (pixel, depth, x, y) => {
    const chip = paving(x * 3.4, y * 3.4);
    const share = ease(-0.3, 0.15, depth + clouds(x, y) * 0.3);
    const colour = mix(world.rock.at(0.2 + chip.tone * 0.35), world.paving, 0.3);
    if ((relief.standing[pixel] ?? 0) < 0.3)
      relief.lay(pixel, Math.min(0.15, chip.edge) * chip.tone, colour, share * 0.85);
  });
  site.scatter(2.3, 0.35, 0.75, (spot, depth, random) => {
    const kit = spot.at(0, 0, Math.floor(random() * 4) * (Math.PI / 2) + random() * 0.3);
    const half = Math.min(1, depth * 0.75);
    const hull = darker(oneOf(world.hulls, random), 0.12);
    kit.box(0, 0, half, half, 0.08, darker(world.paving, 0.25), { cut: half * 0.4, rough: 0.04 });
    const isRound = random() < 0.35;
    const stumps = isRound ? 14 : 4;
    kit.around(stumps, half, (wall, index) => {
      if (index > stumps * 0.7) return;
      const length = isRound ? half * 0.24 : half * (index === 1 ? 1 : 0.45 + random() * 0.4);
      const form = { turn: Math.PI / 2, tilt: (random() - 0.5) * 0.5, rough: 0.12 };
      wall.box(0, isRound ? 0 : (half - length) * (1 - index), length, 0.1, 0.4 + random() * 0.25, hull, form);
    });
  });
  site.scatter(1.05, 1, 0.35, (kit, _, random) => {
    const form = { turn: random() * 3, tilt: 0.25, rough: 0.02 };
    const sort = random();
    if (sort < 0.3) kit.box(0, 0, 0.5, 0.05, 0.28, mix(METAL.middle, 0x7a4028, random()), form);
    else if (sort < 0.8) {
      const colour = darker(oneOf(sort < 0.42 ? world.trims : world.hulls, random), 0.25);
      kit.box(0, 0, 0.2 + random() * 0.16, 0.12 + random() * 0.12, 0.18, colour, { ...form, cut: random() * 0.15 });
    }
  });
  site.scatter(0.52, 1, 0, (kit, _, random) => {
    kit.stone(0.07 + random() ** 3 * 0.22, mix(world.rock.at(0.4 + random() * 0.5), world.paving, random()), random);
  });
}
