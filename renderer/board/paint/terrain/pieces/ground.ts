import type { Size } from '../../../camera';
import { darker, ease, paler, unit } from '../relief/colour';
import { Field } from '../relief/field';
import { Kit } from '../relief/kit';
import { clouds, paving } from '../relief/noise';
import type { Relief } from '../relief/relief';
import type { World } from '../worlds';

/** Below this many pixels to a centimetre, grit and tufts are too small to see. */
const FINE_SCALE = 6;

/** Broad light and shade, which dims towards the table's edge. */
export function shadeOver({ box, scale }: Relief, { width, height }: Size): Field {
  return new Field(box, Math.max(0.5, 3 / scale)).fill((x, y) => {
    const swell = clouds(x / 31 + 3, y / 26);
    // The swells are only painted. Real ones would look like hills.
    const slope = clouds((x + 1) / 31 + 3, (y + 1) / 26) - swell;
    const outwards = (x / width - 0.5) ** 2 + (y / height - 0.5) ** 2;
    return 0.62 + swell * 0.27 + slope * 0.5 + clouds(x / 7, y / 7 + 5) * 0.09 - outwards * 0.55;
  });
}

/** What is smooth about the soil. `wind` gives dunes where it is high, and cracked clay where it is low. */
type Soil<Values> = Record<'shade' | 'lumps' | 'wind' | 'crests', Values>;

function layRow(relief: Relief, { soil, dunes, grain, litter }: World, row: number, along: Soil<Float32Array>): void {
  const { land, colour, scale } = relief;
  const { x: paneX, y: paneY, width } = relief.pane;
  const { shade, lumps, wind, crests } = along;
  const ripples = dunes * ease(2, 7, scale);
  const fine = ease(3, 12, scale);
  const y = (paneY + row + 0.5) / scale;
  for (let column = 0; column < width; column++) {
    const x = (paneX + column + 0.5) / scale;
    const lump = lumps[column] ?? 0;
    const blown = wind[column] ?? 0;
    let tone = shade[column] ?? 0;
    // Pushed about by what is broad, so that its repeats cannot be seen.
    const grit = clouds(y * 2.3 + tone * 9, x * 2.3 + blown * 7) * fine * grain;
    let top = lump * 0.055 + grit;
    tone += lump * 0.04 + grit * 2.4;
    if (blown > -0.05 && ripples > 0) {
      const phase = (crests[column] ?? 0) + lump * 0.16;
      const past = phase - Math.floor(phase);
      // A long slope to windward and a short one in the lee.
      const crest = past < 0.68 ? past / 0.68 : (1 - past) / 0.32;
      const strength = unit((blown + 0.05) * 2) * (1 + lump * 0.4) * ripples;
      top += (crest * crest - 0.3) * strength;
      tone += (crest - 0.5) * strength * 0.5;
    } else if (blown < -0.25 && litter === 'cracks' && fine > 0) {
      const stone = paving(x * 0.95 + lump * 0.3, y * 0.95 + grit * 3);
      const strength = unit((-0.25 - blown) * 3.3) * fine;
      const crack = unit(0.5 + (0.025 - stone.edge) * scale) * strength;
      top -= crack * 0.025;
      tone += (stone.tone - 0.3) * 0.06 * strength - crack * 0.2;
    }
    land[row * width + column] = top;
    colour[row * width + column] = soil.at(tone);
  }
}

function laySoil(relief: Relief, world: World, table: Size): void {
  const { box, scale, pane } = relief;
  const step = Math.max(0.4, 3 / scale);
  const fields: Soil<Field> = {
    shade: shadeOver(relief, table),
    lumps: new Field(box, 3 / scale).fill((x, y) => clouds(x * 0.36, y * 0.36)),
    wind: new Field(box, 2 * step).fill((x, y) => clouds(x / 34 + 1.3, y / 21 + 7.4)),
    crests: new Field(box, step / 1.5).fill((x, y) => x * 0.33 + y * 0.68 + clouds(x / 17, y / 17) * 2.6),
  };
  const blank = (): Float32Array => new Float32Array(pane.width);
  const along = { shade: blank(), lumps: blank(), wind: blank(), crests: blank() };
  for (let row = 0; row < pane.height; row++) {
    for (const name of ['shade', 'lumps', 'wind', 'crests'] as const) fields[name].readRow(pane, row, along[name]);
    layRow(relief, world, row, along);
  }
}

/** Old and shallow, unlike those of the battle. */
function dent(relief: Relief, { soil }: World, x: number, y: number, radius: number): void {
  // The larger ones have thrown out rays of pale dust.
  const rays = radius > 0.9 ? 3.4 : 1.7;
  const reach = radius * rays;
  relief.each({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, (pixel, atX, atY) => {
    const out = Math.sqrt((atX - x) ** 2 + (atY - y) ** 2) / radius;
    const rim = ease(0.55, 1, out) * ease(1.7, 1, out) ** 2;
    const bowl = ease(1, 0.2, out);
    relief.land[pixel] = (relief.land[pixel] ?? 0) + Math.min(radius, 1.1) * (rim * 0.11 - bowl * 0.24);
    if (rays > 2 && out > 1) {
      const streak = clouds(x + (2.2 * (atX - x)) / (out * radius), y + (2.2 * (atY - y)) / (out * radius));
      relief.tint(pixel, soil.at(1), unit(streak * 2 + 0.2) * ease(rays, 1, out) * 0.4);
    }
    relief.tint(pixel, soil.at(bowl > rim ? 0.15 : 0.85), Math.abs(rim - bowl) * 0.3);
  });
}

function strewTufts(relief: Relief, { soil, bloom }: World): void {
  relief.strew(3, 0.8, 0.5, (x, y, random) => {
    const lush = clouds(x / 6 + 2, y / 6);
    if (random() > lush + 0.3) return;
    const kit = new Kit(relief, x, y, random() * 6);
    const [length, colour] = [0.07 + random() * 0.07, soil.at(0.42 + random() * 0.45)];
    kit.around(5, length, (blade) => blade.box(0, 0, length, 0.025, 0.04, colour, { round: 0.025, opacity: 0.7 }));
    if (lush > 0.3 && random() < 0.45) kit.disc(0, 0, 0.05, null, bloom, { opacity: 0.7 });
  });
}

/** Bare ground. Nothing on it is large enough to be taken for terrain. */
export function layGround(relief: Relief, world: World, table: Size): void {
  laySoil(relief, world, table);
  if (world.litter === 'craters') {
    relief.strew(1, 7, 7, (x, y, random) => dent(relief, world, x, y, 0.4 + random() ** 4 * 1.6));
    relief.strew(2, 2.6, 1, (x, y, random) => dent(relief, world, x, y, 0.1 + random() ** 2 * 0.3));
  }
  if (relief.scale < FINE_SCALE) return;
  if (world.litter === 'tufts') strewTufts(relief, world);
  relief.strew(4, 1.3, 0.5, (x, y, random) => {
    if (random() > clouds(x / 8, y / 8 + 3) * 0.9 + 0.2 - world.drift * 0.25) return;
    const colour = random() < 0.5 ? darker(world.soil.at(0.5), 0.1) : paler(world.rock.at(0.5), 0.05);
    new Kit(relief, x, y).stone(0.045 + random() ** 4 * 0.13, colour, random);
  });
}
