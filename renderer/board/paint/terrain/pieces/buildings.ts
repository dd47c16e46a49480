import type { Random } from '#shared/random';
import { darker, mix, paler, type Colour } from '../relief/colour';
import type { Kit } from '../relief/kit';
import { GLASS, HAZARD, LAMPS, METAL, type Building } from '../worlds';

/** Room for a building: `a` along the kit and `b` across it, from the middle. `a` is the greater. */
export interface Lot {
  kit: Kit;
  a: number;
  b: number;
  hull: Colour;
  trim: Colour;
  random: Random;
}

export type Build = (lot: Lot) => void;

const SOLAR_CELL = 0x1f3466;

export function fan(kit: Kit, radius: number, height: number): void {
  kit.disc(0, 0, radius, height, METAL.pale);
  kit.disc(0, 0, radius * 0.78, null, METAL.dark);
  kit.around(5, radius * 0.36, (blade) => blade.paint(0, 0, radius * 0.36, radius * 0.11, METAL.middle, { turn: 0.4 }));
}

/** For what is round: it takes one end of a long lot, and a shed takes the other. */
function roundEnd(lot: Lot): Kit {
  const { kit, a, b, hull, trim } = lot;
  if (a - b < 0.22) return kit;
  kit.dome(b * 0.85, 0, a - b * 0.9, b * 0.24, 0.22, darker(hull, 0.15));
  const half = Math.min(b, a - b) * 0.85;
  kit.box(a - half, 0, half, b * 0.66, 0.45, hull, { cut: 0.14, bevel: 0.1, rise: 0.08 });
  kit.paint(a - half, 0, half * 0.5, b * 0.36, trim);
  return kit.at(b - a, 0);
}

const block: Build = ({ kit, a, b, hull, trim, random }) => {
  const tall = Math.min(b * 1.1, 0.55 + random() * 0.5);
  const cut = b * (0.15 + random() * 0.3);
  kit.box(0, 0, a, b, tall, hull, { cut, bevel: 0.1, rise: 0.1 });
  kit.paint(0, 0, a - 0.14, b - 0.14, darker(hull, 0.3), { cut: cut * 0.8 });
  const upper = random() < 0.5 ? trim : hull;
  kit.box(-a * 0.36, 0, a * 0.4, b * 0.6, tall + 0.32, upper, { cut: cut * 0.6, bevel: 0.08, rise: 0.06 });
  kit.paint(-a * 0.36, 0, a * 0.2, b * 0.26, GLASS, { glow: 0.15, round: 0.04 });
  if (random() < 0.5) {
    for (const side of [-1, 1]) fan(kit.at(a * 0.45, side * b * 0.33), Math.min(b * 0.27, a * 0.3), tall + 0.2);
  } else {
    kit.box(a * 0.44, 0, a * 0.28, b * 0.55, tall + 0.16, SOLAR_CELL, { gloss: 0.3 });
    kit.at(a * 0.44, 0, Math.PI / 2).slats(0, 0, b * 0.55, a * 0.28, 0.2, hull, 0.6);
  }
  for (let u = -a + cut + 0.16; u < a - cut - 0.1; u += 0.36)
    if (random() < 0.75) kit.lamp(u, b - 0.04, 0.09, 0.04, LAMPS.warm);
};

const dome: Build = (lot) => {
  const { b, hull, random } = lot;
  const kit = roundEnd(lot);
  const radius = b * 0.84;
  const glass = random() < 0.6 ? GLASS : 0x2f8a72;
  kit.disc(0, 0, b, 0.24, hull, { bevel: 0.1, rise: 0.08 });
  kit.dome(0, 0, radius, radius, 0.33, paler(glass, 0.12), { rim: darker(glass, 0.4), gloss: 1, glow: 0.16 });
  kit.around(8, radius * 0.6, (rib) => rib.paint(0, 0, radius * 0.4, 0.022, hull, { opacity: 0.85 }));
  kit.around(8, radius * 0.62, (rib) =>
    rib.at(-radius * 0.62, 0, Math.PI / 8).paint(radius * 0.57, 0, 0.02, radius * 0.24, hull, { opacity: 0.7 }),
  );
  kit.disc(0, 0, radius * 0.2, null, hull);
};

const hangar: Build = ({ kit, a, b, hull, trim }) => {
  const vault = { round: b * 0.45, bevel: b * 0.9, rise: b * 0.62, curved: true, gloss: 0.25 };
  kit.box(0, 0, a, b * 0.92, 0.2, hull, vault);
  kit.slats(0, 0, a - b * 0.3, b * 0.9, 0.24, METAL.dark, 0.26);
  kit.paint(-a * 0.5, 0, a * 0.12, b * 0.9, trim);
  kit.paint(a * 0.2, 0, a * 0.42, b * 0.13, GLASS, { glow: 0.15 });
  kit.lamp(a - 0.05, 0, 0.04, b * 0.3, LAMPS.warm);
};

const tanks: Build = ({ kit, a, b, hull, trim, random }) => {
  const rows = b > 0.7 && random() < 0.7 ? 2 : 1;
  const room = b / rows;
  const columns = Math.max(1, Math.floor(a / room + 0.15));
  kit.box(0, 0, a, b, 0.1, METAL.middle, { cut: 0.15 });
  for (let row = 0; row < rows; row++) {
    const v = (2 * row + 1) * room - b;
    kit.dome(0, v, a * 0.9, 0.07, 0.22, trim);
    for (let column = 0; column < columns; column++) {
      const [u, radius] = [((2 * column + 1) * a) / columns - a, room * 0.84];
      kit.dome(u, v, radius, radius, 0.5, hull, { rise: radius * 0.45, gloss: 0.5 });
      const lid = kit.at(u, v, 0.4);
      lid.around(6, radius * 0.6, (seam) => seam.paint(0, 0, radius * 0.4, 0.014, METAL.dark, { opacity: 0.4 }));
      lid.box(radius * 0.4, 0, radius * 0.62, radius * 0.13, 0.5 + radius * 0.47, trim);
      lid.disc(0, 0, radius * 0.26, 0.56 + radius * 0.47, METAL.middle);
    }
  }
};

const solar: Build = ({ kit, a, b, hull }) => {
  const rows = Math.max(1, Math.round(b / 0.36));
  for (let row = 0; row < rows; row++) {
    const [v, half] = [((2 * row + 1) * b) / rows - b, (b / rows) * 0.8];
    kit.box(0, v, half, a, 0.36, hull, { turn: Math.PI / 2, tilt: 0.3, gloss: 0.35 });
    kit.paint(0, v, a - 0.04, half - 0.04, SOLAR_CELL);
    kit.slats(0, v, a, half, 0.2, 0x6f9ad0, 0.4);
  }
};

const pad: Build = (lot) => {
  const { b, hull } = lot;
  const kit = roundEnd(lot);
  kit.box(0, 0, b, b, 0.2, METAL.middle, { cut: b * 0.58 });
  kit.paint(0, 0, b * 0.86, b * 0.86, HAZARD, { cut: b * 0.5, opacity: 0.8 });
  kit.paint(0, 0, b * 0.79, b * 0.79, darker(METAL.middle, 0.35), { cut: b * 0.46 });
  kit.around(4, b * 0.93, (edge) => edge.lamp(0, 0, 0.04, 0.04, LAMPS.green));
  // The pad is empty, since a ship on it would look like a unit.
  for (const side of [-1, 1]) kit.paint(side * b * 0.26, 0, b * 0.07, b * 0.38, hull);
  kit.paint(0, 0, b * 0.26, b * 0.06, hull);
};

const dish: Build = ({ kit, a, b, hull, trim, random }) => {
  kit.box(0, 0, a, b * 0.8, 0.35, darker(hull, 0.3), { cut: 0.2, bevel: 0.1, rise: 0.08 });
  kit.slats(a * 0.7, 0, a * 0.2, b * 0.5, 0.14, METAL.dark, 0.7);
  const bowl = kit.at((b - a) * 0.6, 0, random() * 6);
  const radius = b * 0.86;
  bowl.disc(0, 0, radius, 1.05, paler(hull, 0.2), { bevel: radius, rise: -radius * 0.4, curved: true, tilt: 0.15 });
  bowl.around(3, radius * 0.48, (strut) => strut.box(0, 0, radius * 0.48, 0.025, 1.1, METAL.middle));
  bowl.dome(0, 0, radius * 0.15, radius * 0.15, 1.15, trim);
};

const glasshouse: Build = ({ kit, a, b, hull }) => {
  kit.box(0, 0, a, b, 0.25, hull, { cut: 0.1 });
  const form = { bevel: b, rise: b * 0.6, gloss: 0.6, glow: 0.14, rim: 0x1c4a40, rough: 0.004 };
  kit.box(0, 0, a - 0.09, b - 0.09, 0.3, 0x62b088, form);
  kit.slats(0, 0, a - 0.1, b - 0.1, 0.3, hull, 0.5);
  kit.paint(0, 0, a - 0.1, 0.035, hull);
};

const hall: Build = ({ kit, a, b, hull, trim, random }) => {
  const roof = mix(trim, hull, random() * 0.3);
  kit.box(0, 0, a, b, 0.3, hull, { cut: b * 0.5 });
  kit.box(0, 0, a - 0.08, b - 0.08, 0.42, roof, {
    cut: b * 0.46,
    bevel: b * 0.55,
    rise: b * 0.42,
    rim: darker(roof, 0.2),
  });
  kit.box(0, 0, a - b * 0.62, b * 0.38, 0.48 + b * 0.42, hull, { cut: b * 0.2 });
  kit.paint(0, 0, a - b * 0.76, b * 0.22, darker(LAMPS.warm, 0.2), { round: b * 0.2, glow: 0.2 });
  kit.slats(0, 0, a - b * 0.76, b * 0.24, 0.2, METAL.dark, 0.6);
};

const stack: Build = (lot) => {
  const { b, hull, trim } = lot;
  const kit = roundEnd(lot);
  kit.box(0, 0, b, b, 0.15, METAL.middle, { cut: b * 0.4 });
  kit.disc(0, 0, b * 0.88, 0.3, hull, { bevel: b * 0.3, rise: 0.8, rim: darker(hull, 0.25) });
  kit.disc(0, 0, b * 0.58, null, trim);
  kit.disc(0, 0, b * 0.48, null, METAL.dark);
  kit.halo(0, 0, b * 0.6, 0xff8a30, 0.9);
  kit.slats(0, 0, b * 0.36, b * 0.32, 0.16, 0, 0.8);
};

export const BUILDINGS: Record<Building, Build> = {
  block,
  dome,
  hangar,
  tanks,
  solar,
  pad,
  dish,
  glasshouse,
  hall,
  stack,
};

/** For a lot too small for anything else. */
export const hut: Build = ({ kit, a, b, hull, trim, random }) => {
  if (random() < 0.4) {
    kit.dome(0, 0, a, b * 0.9, 0.15, hull, { gloss: 0.4 });
    kit.paint(0, 0, a * 0.22, b * 0.86, trim);
    return;
  }
  kit.box(0, 0, a, b, 0.35, random() < 0.5 ? trim : hull, { cut: b * 0.3 });
  kit.slats(0, 0, a * 0.7, b * 0.6, 0.16, METAL.dark, 0.4);
};
