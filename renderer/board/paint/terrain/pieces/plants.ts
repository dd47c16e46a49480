import { seeded, type Random } from '#shared/random';
import { darker, ease, mix } from '../relief/colour';
import type { Kit } from '../relief/kit';
import { clouds, oneOf } from '../relief/noise';
import type { Plant, World } from '../worlds';
import type { Site } from './site';

/** `tone` is from 0 to 1, and makes one plant paler and taller than the next. */
type Grow = (kit: Kit, radius: number, tone: number, world: World, random: Random) => void;

/** Below this many pixels across, a plant is one blob. */
const SMALLEST_DETAILED = 6.5;

const bush: Grow = (kit, radius, tone, { leaf, bloom }, random) => {
  const foot = radius * (0.35 + tone * 0.5);
  const lobe = (spot: Kit, size: number, up: number): void => {
    const shade = 0.36 + tone * 0.3 + up * 0.42 + random() * 0.08;
    spot.dome(0, 0, size, size, foot + up * radius, leaf.at(shade), { rim: leaf.at(shade - 0.22), rough: size * 0.17 });
  };
  lobe(kit, radius * 0.42, 0.42);
  kit.around(4, radius * 0.36, (spot) => lobe(spot, radius * (0.27 + random() * 0.1), 0.28));
  kit.around(8, radius * 0.66, (spot) => lobe(spot, radius * (0.26 + random() * 0.13), 0));
  if (radius > 0.6 && random() < 0.3)
    kit.around(5, radius * 0.3, (spot) => spot.disc(random() * radius * 0.4, 0, 0.05, null, bloom, { glow: 0.2 }));
};

/** Rings of pointed leaves, each smaller and higher than the last. */
function rosette(
  kit: Kit,
  radius: number,
  foot: number,
  counts: number[],
  grow: (leaf: Kit, length: number, height: number, tier: number) => void,
): void {
  counts.forEach((count, tier) => {
    const length = (radius / 2) * (1 - tier / (counts.length + 0.4));
    kit.at(0, 0, tier * 0.7).around(count, length, (leaf) => grow(leaf, length, foot + tier * radius * 0.26, tier));
  });
}

const palm: Grow = (kit, radius, tone, { leaf, bloom }, random) => {
  rosette(kit, radius * 1.12, radius * (0.9 + tone * 0.4), [9, 6], (frond, length, height, tier) => {
    const [b, shade] = [length * 0.27, 0.6 + tone * 0.2 + tier * 0.15];
    const form = {
      cut: b * 1.05,
      bevel: b,
      rise: b * 0.6,
      tilt: -0.3,
      rim: leaf.at(shade - 0.25),
      turn: random() * 0.3,
    };
    frond.box(0, 0, length, b, height, leaf.at(shade), form);
  });
  kit.dome(0, 0, radius * 0.12, radius * 0.12, radius * (1.4 + tone * 0.4), darker(bloom, 0.2));
};

const toadstool: Grow = (kit, radius, tone, { leaf, bloom }, random) => {
  const cap = radius * 0.8;
  const colour = mix(leaf.at(0.7 + tone * 0.2), 0xd08a58, random() * 0.6);
  kit.dome(0, 0, cap, cap, radius * (0.95 + tone * 0.4), colour, { rise: cap * 0.5, rim: leaf.at(0.4), gloss: 0.2 });
  kit.around(7, cap * 0.25, (spot) =>
    spot.disc(random() * cap * 0.5, 0, cap * (0.05 + random() * 0.07), null, bloom, { opacity: 0.8, glow: 0.1 }),
  );
};

const fir: Grow = (kit, radius, tone, { leaf, bloom }, random) => {
  rosette(kit, radius * 1.1, radius * (0.45 + tone * 0.35), [11, 9, 7, 5], (bough, length, height, tier) => {
    const b = length * 0.42;
    const needles = leaf.at(0.25 + tone * 0.25 + tier * 0.1);
    const form = { cut: b, bevel: b, rise: b * 0.5, tilt: -0.55, rim: mix(needles, bloom, tier * 0.15), rough: 0.05 };
    bough.box(
      0,
      0,
      length * (0.9 + random() * 0.2),
      b,
      height,
      mix(needles, bloom, 0.12 + tier * 0.25 + random() * 0.35),
      form,
    );
  });
};

const crystal: Grow = (kit, radius, tone, { leaf, bloom }, random) => {
  kit.halo(0, 0, radius * 1.2, bloom, 0.2);
  const tinted = (shade: number): number => mix(leaf.at(shade), 0x58b8c8, tone > 0.75 ? 0.5 : 0);
  rosette(kit, radius * 1.15, radius * 0.45, [5, 3], (shard, reach, height, tier) => {
    const [length, shade] = [reach * (0.7 + random() * 0.45), 0.34 + random() * 0.3 + tier * 0.15];
    const b = length * 0.48;
    const form = { cut: b, bevel: b, rise: b * 0.8, tilt: 0.4, turn: random() * 0.9 - 0.45, gloss: 0.35, glow: 0.06 };
    shard.box(0, 0, length, b, height, tinted(shade), form);
  });
  const tip = radius * 0.22;
  kit.box(0, 0, tip, tip, radius, tinted(0.75), { cut: tip * 0.6, bevel: tip, rise: tip, gloss: 0.4, glow: 0.12 });
};

const agave: Grow = (kit, radius, tone, { leaf, bloom }, random) => {
  rosette(kit, radius * 1.15, radius * (0.3 + tone * 0.3), [9, 7, 5], (blade, length, height, tier) => {
    const [b, shade] = [length * 0.28, 0.35 + tone * 0.25 + tier * 0.14];
    const form = { cut: b * 1.1, bevel: b, rise: b * 0.7, tilt: 0.1, rim: leaf.at(shade + 0.2), turn: random() * 0.2 };
    blade.box(0, 0, length, b, height, leaf.at(shade), form);
  });
  if (tone > 0.6) kit.disc(0, 0, radius * 0.1, null, bloom);
};

const cactus: Grow = (kit, radius, tone, { leaf, bloom }, random) => {
  kit.around(3, radius * 0.48, (barrel) => {
    const size = radius * (0.36 + random() * 0.18);
    const foot = size * (0.6 + tone);
    barrel.around(9, size * 0.5, (rib) =>
      rib.dome(0, 0, size * 0.5, size * 0.22, foot, leaf.at(0.5 + tone * 0.3), { tilt: -0.6, rim: leaf.at(0.2) }),
    );
    barrel.disc(0, 0, size * 0.2, null, bloom);
  });
};

const PLANTS: Record<Plant, Grow> = { bush, palm, toadstool, fir, crystal, agave, cactus };

export function growPlant(spot: Kit, radius: number, world: World, choose: Random): void {
  // Numbers of its own, so that leaving it out changes no other plant.
  const random = seeded(choose() * 2 ** 32);
  if (!spot.reaches(radius * 1.4 + 0.3)) return;
  const [grow, tone] = [PLANTS[oneOf(world.plants, random)], random()];
  if (2 * radius * spot.relief.scale >= SMALLEST_DETAILED)
    grow(spot.at(0, 0, random() * 6), radius, tone, world, random);
  else spot.dome(0, 0, radius, radius, radius * 0.5, world.leaf.at(0.34 + tone * 0.35), { rough: 0.1 });
}

export function buildWood(site: Site): void {
  const { relief, world } = site;
  site.over(0.7, (pixel, depth, x, y) => {
    const moss = clouds(x * 1.6, y * 1.6);
    const floor = mix(world.leaf.at(0.26 + moss * 0.25), darker(world.soil.at(0.1), 0.3), 0.2 + world.drift * 0.4);
    relief.tint(pixel, floor, ease(-0.5, 0.2, depth + moss * 0.3) * 0.9);
  });
  site.border(0.62, 0.2, (kit, random) => growPlant(kit.at(0, random() * 0.2), 0.26 + random() * 0.2, world, random));
  site.scatter(1.3, 0.75, 0.45, (kit, depth, random) =>
    growPlant(kit, Math.min(depth + 0.15, 0.7 + random() ** 2 * 0.55), world, random),
  );
}
