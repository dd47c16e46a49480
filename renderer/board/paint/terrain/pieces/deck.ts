// A ship has no soil, rock or weather, so each kind of piece is a fitting that plays the same part.
import type { Size } from '../../../camera';
import { darker, ease, mix, paler } from '../relief/colour';
import { Kit } from '../relief/kit';
import { clouds, oneOf, randomAt } from '../relief/noise';
import { boxOf, eachCell } from '../relief/pane';
import type { Relief } from '../relief/relief';
import { GLASS, HAZARD, LAMPS, METAL, type World } from '../worlds';
import { fan, type Build } from './buildings';
import { shadeOver } from './ground';
import { raise } from './land';
import { strewBubbles } from './liquid';
import { growPlant } from './plants';
import { heartOf, type Site } from './site';
import { planLots } from './town';

const PLATE = 4;
const DUCT_ROWS = 7;

/** Flush with the floor, and in its colours. */
function fitPlate(kit: Kit, sort: number, { soil }: World): void {
  const faint = { opacity: 0.55 };
  if (kit.relief.scale > 6)
    kit.at(0, 0, Math.PI / 4).around(4, 2.4, (corner) => corner.dome(0, 0, 0.06, 0.06, 0, soil.at(0.7)));
  if (sort < 0.1) {
    kit.paint(0, 0, 1.45, 0.85, soil.at(0.75), { ...faint, round: 0.12 });
    kit.paint(0, 0, 1.35, 0.75, soil.at(0.3), { round: 0.08 });
    kit.slats(0, 0, 1.25, 0.65, 0.22, 0x0a0d14, 0.7);
  } else if (sort < 0.15) {
    kit.paint(0, 0, 1.25, 1.25, HAZARD, { cut: 0.7, opacity: 0.3 });
    kit.paint(0, 0, 1.12, 1.12, soil.at(0), { cut: 0.63 });
    kit.box(0, 0, 1.04, 1.04, 0.01, soil.at(0.5), { cut: 0.58 });
    kit.paint(0, 0, 0.025, 1.04, soil.at(0));
    for (const u of [-0.3, 0.3]) kit.paint(u, 0, 0.06, 0.28, soil.at(0.05), { round: 0.06 });
  } else if (sort < 0.24) {
    kit.paint(0, 0, 1.6, 1.6, soil.at(0.1), { cut: 0.3, opacity: 0.45 });
    for (const turn of [0, Math.PI / 2]) kit.at(0, 0, turn).slats(0, 0, 1.5, 1.5, 0.25, soil.at(0.62), 0.5);
  } else if (sort < 0.5) {
    kit.paint(0, 0, 0.018, 2, soil.at(0), faint);
    if (sort < 0.33) kit.slats(1, -1.2, 0.5, 0.2, 0.16, soil.at(0), 0.6);
  }
}

/** A covered duct along a row of plates, with a lamp at each joint. */
function layDuct(kit: Kit, { soil }: World): void {
  kit.paint(0, 0, PLATE / 2, 0.5, soil.at(0.02), { opacity: 0.85 });
  [-0.26, 0, 0.26].forEach((v, pipe) => kit.paint(0, v, PLATE / 2, 0.075, pipe === 1 ? 0x5c5238 : soil.at(0.5)));
  kit.slats(0, 0, PLATE / 2, 0.5, 0.5, soil.at(0.4), 0.75);
  kit.halo(0, 0, 1.9, LAMPS.cool, 0.11);
  kit.paint(0, 0, 0.26, 0.5, soil.at(0.55));
  kit.paint(0, 0, 0.11, 0.11, 0x7fc0d8, { round: 0.11, glow: 0.5 });
}

export function layDeck(relief: Relief, world: World, table: Size): void {
  const shade = shadeOver(relief, table);
  relief.each(relief.box, (pixel, x, y) => {
    const [column, row] = [Math.floor(x / PLATE), Math.floor(y / PLATE)];
    const inset = PLATE / 2 - Math.max(Math.abs(x - (column + 0.5) * PLATE), Math.abs(y - (row + 0.5) * PLATE));
    const seam = relief.line(inset, 0.09);
    const scuffs = clouds(x * 0.5, y * 0.5) * 0.05 + clouds(x * 0.6 + column, y * 5) * 0.025;
    const tone =
      0.17 + shade.at(x, y) * 0.5 + clouds(column * 2.7, row * 3.1) * 0.1 + scuffs - ease(0.5, 0, inset) * 0.05;
    relief.land[pixel] = ease(0, 0.14, inset) * 0.035;
    relief.colour[pixel] = darker(world.soil.at(tone), seam * 0.6);
  });
  eachCell(boxOf(relief.pane, 2), PLATE, (column, row) => {
    const random = randomAt(6, column, row);
    const turn = (Math.floor(random() * 4) * Math.PI) / 2;
    const kit = new Kit(relief, (column + 0.5) * PLATE, (row + 0.5) * PLATE);
    if (row % DUCT_ROWS === 2) layDuct(kit, world);
    else fitPlate(kit.at(0, 0, turn), random(), world);
  });
}

function hazardAt(relief: Relief, x: number, y: number): number {
  const along = (x + y) / 0.8;
  return mix(METAL.dark, HAZARD, relief.line((along - Math.round(along)) * 0.57, 0.28));
}

/** A floor of its own colour, with a sill round it. */
function floor(site: Site, colour: number, sill: number): void {
  const { relief } = site;
  site.over(0, (pixel, depth, x, y) => {
    const edge = relief.cover(0.16 - depth);
    const worn = darker(colour, 0.08 + clouds(x, y) * 0.1);
    relief.smooth(pixel, relief.cover(depth));
    relief.lay(pixel, 0.04 + edge * 0.06, mix(worn, sill, edge), relief.cover(depth));
  });
}

/** A platform, up three steps. */
export function buildPlatform(site: Site): void {
  const { relief, world } = site;
  site.over(0, (pixel, depth, x, y) => {
    const steps = relief.cover(depth) + relief.cover(depth - 0.4) + relief.cover(depth - 0.8);
    const [u, v] = [(x + y) / 0.5, (x - y) / 0.5];
    const tread = relief.line(Math.min(Math.abs(u - Math.round(u)), Math.abs(v - Math.round(v))) * 0.35, 0.05);
    const plate = darker(
      world.soil.at(0.5 + steps * 0.15 + clouds(x * 0.6, y * 0.6) * 0.08),
      steps === 3 ? tread * 0.25 : 0,
    );
    raise(site, pixel, steps * 0.3);
    relief.lay(pixel, 0, mix(plate, HAZARD, relief.line(depth - 1, 0.14) * 0.8), relief.cover(depth));
  });
  site.border(2, 0.2, (kit) => kit.lamp(0, 0, 0.2, 0.04, LAMPS.cool));
}

/** A solid housing full of pipes, with a reactor at its heart. */
export function buildMachinery(site: Site): void {
  const { relief, world } = site;
  site.over(0, (pixel, depth, x, y) => {
    const casing = world.rock.at(0.55 - relief.cover(depth - 0.62) * 0.33 + clouds(x, y) * 0.08);
    const top = 0.25 + ease(0.22, 0.5, depth) * 0.75 - relief.cover(depth - 0.62) * 0.15;
    relief.lay(pixel, top, mix(casing, hazardAt(relief, x, y), relief.cover(0.24 - depth)), relief.cover(depth), 0.2);
  });
  const heart = heartOf(site.outline);
  const radius = Math.min(2.6, heart.depth - 0.6);
  site.scatter(1.1, 0, 1.05, (spot, _, random) => {
    if (Math.hypot(spot.x - heart.at[0], spot.y - heart.at[1]) < radius + 0.3) return;
    const kit = spot.at(0, 0, random() < 0.5 ? 0 : Math.PI / 2);
    const sort = random();
    if (sort < 0.3) fan(kit, 0.45, 1.05);
    else if (sort < 0.7)
      for (const v of [-0.3, 0, 0.3]) kit.dome(0, v, 0.52, 0.12, 0.95, oneOf(world.trims, random), { gloss: 0.5 });
    else {
      kit.box(0, 0, 0.46, 0.4, 1.15, METAL.middle, { cut: 0.1 });
      kit.slats(0, 0, 0.34, 0.26, 0.14, METAL.dark);
    }
  });
  if (radius < 0.3) return;
  const core = new Kit(relief, ...heart.at, site.kit.angle);
  core.disc(0, 0, radius, 1.05, METAL.middle, { bevel: 0.2, rise: 0.2, gloss: 0.4 });
  core.disc(0, 0, radius * 0.76, null, 0x1890c0, { glow: 0.55 });
  core.disc(0, 0, radius * 0.58, 1.35, METAL.dark);
  core.around(8, radius * 0.76, (clamp) =>
    clamp.box(0, 0, radius * 0.26, radius * 0.09, 1.4, METAL.pale, { cut: 0.06 }),
  );
  core.dome(0, 0, radius * 0.42, radius * 0.42, 1.4, 0x9ff0ff, { rim: 0x1070b0, glow: 0.35, gloss: 0.8, rise: 0.4 });
  core.halo(0, 0, radius * 1.3, LAMPS.cool, 0.4);
}

/** A pit of coolant, behind a striped kerb. */
export function buildPit(site: Site): void {
  const { relief, world } = site;
  site.over(0.8, (pixel, depth, x, y) => {
    const swirl = clouds(x * 0.5 + clouds(y * 0.4, x * 0.4) * 0.6, y * 0.9);
    const coolant = world.liquid.at(
      0.1 + ease(0.3, 1.6, depth) * 0.35 + ease(0.2, 0, Math.abs(swirl)) * 0.25 + swirl * 0.2,
    );
    const pit = relief.cover(depth - 0.36);
    relief.smooth(pixel, relief.cover(depth));
    relief.shine(pixel, world.liquid.at(0.8), ease(-0.8, 0.3, depth) * 0.1);
    relief.lay(
      pixel,
      (1 - pit) * 0.3 + swirl * 0.02 * pit,
      mix(hazardAt(relief, x, y), coolant, pit),
      relief.cover(depth),
    );
    relief.shine(pixel, coolant, pit * 0.35);
  });
  strewBubbles(site);
}

/** Crates and drums. */
export function buildCargo(site: Site): void {
  const { world } = site;
  floor(site, world.soil.at(0.2), darker(HAZARD, 0.3));
  const stow = (spot: Kit, room: number, random: () => number): void => {
    const kit = spot.at(0, 0, (random() < 0.5 ? 0 : Math.PI / 2) + (random() - 0.5) * 0.35);
    const [colour, tall] = [oneOf(world.trims, random), room * (0.6 + random() * 0.9)];
    if (random() < 0.25) {
      kit.around(3, room * 0.55, (drum) => {
        drum.disc(0, 0, room * 0.45, tall, paler(colour, 0.2), { gloss: 0.3 });
        drum.disc(0, 0, room * 0.33, null, darker(colour, 0.25));
        drum.disc(room * 0.15, 0, room * 0.08, null, METAL.pale);
      });
      return;
    }
    const b = room * (0.65 + random() * 0.3);
    kit.box(0, 0, room, b, tall, colour, { cut: room * 0.16, bevel: 0.08, rise: 0.07 });
    kit.paint(0, 0, room * 0.8, b * 0.72, darker(colour, 0.25));
    for (const side of [-1, 1]) kit.box(side * room * 0.5, 0, room * 0.09, b, tall + 0.08, METAL.pale);
    kit.paint(0, 0, room * 0.2, b * 0.25, paler(colour, 0.6));
  };
  site.scatter(1.55, 0.2, 0.35, (kit, depth, random) =>
    stow(kit, Math.min(depth * 0.85, 0.6 + random() * 0.2), random),
  );
}

/** Trays of plants under lamps. */
export function buildGarden(site: Site): void {
  const { world } = site;
  floor(site, world.leaf.at(0.08), METAL.pale);
  site.border(0.6, 0.45, (kit, random) => growPlant(kit, 0.28 + random() * 0.14, world, random));
  planLots(site, ({ kit, a, b, hull, random }) => {
    kit.box(0, 0, a, b, 0.2, hull, { cut: 0.15 });
    kit.paint(0, 0, a - 0.09, b - 0.09, world.leaf.at(0), { cut: 0.1 });
    const [columns, rows] = [Math.ceil(a / 0.45), Math.ceil(b / 0.45)];
    for (let plant = 0; plant < columns * rows; plant++) {
      const [u, v] = [(2 * (plant % columns) + 1) / columns - 1, (2 * Math.floor(plant / columns) + 1) / rows - 1];
      growPlant(kit.at(u * (a - 0.1), v * (b - 0.1)), Math.min(b, 0.42 + random() * 0.12), world, random);
    }
    kit.box(0, 0, a, 0.06, 0.95, hull);
    kit.lamp(0, 0, a * 0.7, 0.03, world.bloom);
  });
}

const station: Build = ({ kit, a, b, hull, trim, random }) => {
  const desk = Math.min(b, 0.42);
  kit.box(0, desk - b, a, desk, 0.45, hull, { cut: 0.2, bevel: 0.1, rise: 0.08 });
  const seats = Math.max(1, Math.round(a / 0.5));
  for (let seat = 0; seat < seats; seat++) {
    const [u, half] = [((2 * seat + 1) * (a - 0.1)) / seats - a + 0.1, ((a - 0.1) / seats) * 0.82];
    const screen = oneOf([LAMPS.cool, LAMPS.cool, LAMPS.green, LAMPS.warm], random);
    kit.halo(u, desk - b, 0.9, screen, 0.1);
    kit.paint(u, desk * 0.8 - b, half, desk * 0.42, darker(screen, 0.75), { glow: 0.4 });
    kit.slats(u, desk * 0.8 - b, half * 0.8, desk * 0.22, 0.13, screen, 0.55);
    kit.slats(u, desk * 1.55 - b, half, 0.05, 0.12, METAL.dark);
    if (b < 0.65) continue;
    kit.box(u, 2 * desk + 0.3 - b, 0.21, 0.2, 0.25, trim, { round: 0.1 });
    kit.dome(u, 2 * desk + 0.5 - b, 0.24, 0.07, 0.42, darker(trim, 0.3));
  }
};

const chartTable: Build = ({ kit, b, hull }) => {
  kit.box(0, 0, b, b, 0.4, hull, { cut: b * 0.58, bevel: 0.12, rise: 0.1 });
  [0.78, 0.72, 0.5, 0.45].forEach((share, ring) =>
    kit.disc(0, 0, b * share, null, ring % 2 === 0 ? darker(LAMPS.cool, 0.3) : darker(GLASS, 0.6)),
  );
  kit.halo(0, 0, b * 1.4, LAMPS.cool, 0.2);
  kit.around(3, b * 0.47, (orbit, index) => orbit.lamp(index * b * 0.14, 0, 0.05, 0.05, LAMPS.warm));
};

const racks: Build = ({ kit, a, b, random }) => {
  for (let u = 0.3 - a; u < a - 0.2; u += 0.6) {
    kit.box(u, 0, 0.26, b * 0.85, 0.75, METAL.middle, { cut: 0.06 });
    kit.at(u, -b * 0.2, Math.PI / 2).slats(0, 0, b * 0.5, 0.17, 0.14, METAL.dark);
    kit.lamp(u, b * 0.6, 0.09, 0.035, random() < 0.7 ? LAMPS.green : LAMPS.warm);
  }
};

/** A control room. */
export function buildStations(site: Site): void {
  floor(site, site.world.paving, METAL.middle);
  site.border(1.6, 0.08, (kit) => kit.lamp(0, 0, 0.25, 0.035, LAMPS.cool));
  planLots(site, (lot) =>
    oneOf([station, station, station, racks, lot.b > 0.7 ? chartTable : station], lot.random)(lot),
  );
}
