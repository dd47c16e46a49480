import { boxesMeet, type Box } from '#shared/geometry/points';
import { darker, ease, mix, paler } from '../relief/colour';
import { depthIn } from '../relief/field';
import { clouds, oneOf, randomAt } from '../relief/noise';
import { LAMPS } from '../worlds';
import { BUILDINGS, hut, type Lot } from './buildings';
import type { Site } from './site';

const STREET = 0.85;
const ALLEY = 0.24;
const LONGEST_BLOCK = 6.6;
const LONGEST_LOT = 3.1;
const KERB = 0.3;

/** Cuts a box in two across its length, again and again, until no part is longer than `longest`. */
function divide(
  site: Site,
  box: Box,
  longest: number,
  gap: number,
  part: (box: Box) => void,
  cut?: (box: Box) => void,
): void {
  const { inView } = site;
  const visit = (whole: Box): void => {
    const { left, top, right, bottom } = whole;
    if (!boxesMeet(inView, { left: left - gap, top: top - gap, right: right + gap, bottom: bottom + gap })) return;
    const [width, height] = [right - left, bottom - top];
    if (Math.max(width, height) <= longest) {
      part(whole);
      return;
    }
    const share = 0.4 + randomIn(site, whole)() * 0.2;
    if (width > height + 0.01) {
      const [west, east] = [left + width * share - gap / 2, left + width * share + gap / 2];
      cut?.({ ...whole, left: west, right: east });
      visit({ ...whole, right: west });
      visit({ ...whole, left: east });
    } else {
      const [north, south] = [top + height * share - gap / 2, top + height * share + gap / 2];
      cut?.({ ...whole, top: north, bottom: south });
      visit({ ...whole, bottom: north });
      visit({ ...whole, top: south });
    }
  };
  visit(box);
}

const randomIn = ({ seed }: Site, { left, top, right, bottom }: Box) =>
  randomAt(seed, Math.round((left + right) * 3 + 0.123), Math.round((top + bottom) * 3 + 0.123));

/** A kit in the middle of a box, along its length. */
function lotIn(site: Site, box: Box): Lot {
  const { left, top, right, bottom } = box;
  const random = randomIn(site, box);
  const [across, down] = [(right - left) / 2, (bottom - top) / 2];
  const turn = (across >= down ? 0 : Math.PI / 2) + (random() < 0.5 ? 0 : Math.PI);
  return {
    kit: site.kit.at(left + across, top + down, turn),
    a: Math.max(across, down),
    b: Math.min(across, down),
    hull: oneOf(site.world.hulls, random),
    trim: oneOf(site.world.trims, random),
    random,
  };
}

/** Draws in whichever sides of a box stick out of the piece. Null if too little is left. */
function trimmed({ kit, outline }: Site, box: Box): Box | null {
  const isOut = (u: number, v: number): boolean => depthIn(outline, kit.place(u, v)) < KERB - 0.1;
  let { left, top, right, bottom } = box;
  while (right - left > 0.55 && bottom - top > 0.55) {
    const outs = (...spots: [number, number][]): number => spots.filter((spot) => isOut(...spot)).length;
    const [u, v] = [(left + right) / 2, (top + bottom) / 2];
    const sides = [
      outs([left, top], [left, v], [left, bottom]),
      outs([right, top], [right, v], [right, bottom]),
      outs([left, top], [u, top], [right, top]),
      outs([left, bottom], [u, bottom], [right, bottom]),
    ];
    const most = Math.max(...sides);
    if (most === 0) return { left, top, right, bottom };
    if (sides[0] === most) left += 0.12;
    if (sides[1] === most) right -= 0.12;
    if (sides[2] === most) top += 0.12;
    if (sides[3] === most) bottom -= 0.12;
  }
  return null;
}

/** Shares the piece out into blocks with streets between them, and the blocks into lots. */
export function planLots(site: Site, build: (lot: Lot) => void, street?: (lot: Lot) => void): void {
  const { left, top, right, bottom } = site.alongside(site.outline);
  const all = { left: left + KERB, top: top + KERB, right: right - KERB, bottom: bottom - KERB };
  const blocks: Box[] = [];
  divide(
    site,
    all,
    LONGEST_BLOCK,
    STREET + 2 * ALLEY,
    (block) => blocks.push(block),
    (way) => street?.(lotIn(site, way)),
  );
  for (const block of blocks) {
    divide(site, block, LONGEST_LOT, ALLEY, (plot) => {
      const room = trimmed(site, plot);
      const lot = room && lotIn(site, room);
      if (lot?.kit.reaches(lot.a + lot.b + 1)) build(lot);
    });
  }
}

export function buildTown(site: Site): void {
  const { relief, world, depth: within } = site;
  const [cos, sin] = [Math.cos(site.kit.angle), Math.sin(site.kit.angle)];
  site.over(0.6, (pixel, depth, x, y) => {
    relief.smooth(pixel, ease(-0.6, 0, depth));
    relief.tint(pixel, world.soil.at(0.15), ease(-0.5, 0, depth) * 0.3);
    const [u, v] = [(x * cos + y * sin) / 0.8, (y * cos - x * sin) / 0.8];
    const joint = relief.line(Math.min(Math.abs(u - Math.round(u)), Math.abs(v - Math.round(v))) * 0.8, 0.04);
    const slab = darker(world.paving, 0.1 + clouds(Math.floor(u) * 3.3, Math.floor(v) * 3.3) * 0.12 + joint * 0.3);
    const kerb = relief.cover(0.16 - depth);
    relief.lay(pixel, 0.06 + kerb * 0.08, mix(slab, paler(world.paving, 0.35), kerb), relief.cover(depth));
  });
  planLots(
    site,
    (lot) => (lot.b < 0.48 ? hut : BUILDINGS[oneOf(world.buildings, lot.random)])(lot),
    ({ kit, a }) => {
      // Long enough to meet the street that it branches from.
      kit.paint(0, 0, a + KERB, STREET / 2, darker(world.paving, 0.58), { within, inset: 0.02 });
      for (let u = 0.3 - a; u < a; u += 0.7) {
        if (depthIn(site.outline, kit.place(u, 0)) > 0.3) kit.paint(u, 0, 0.17, 0.03, 0xd8cfa8, { opacity: 0.8 });
      }
    },
  );
  site.border(2.6, 0.09, (kit) => kit.lamp(0, 0, 0.06, 0.05, LAMPS.cool));
  site.over(0, (pixel, depth, x, y) => {
    const grime = clouds(x * 2, y * 2);
    const blown = clouds(x / 2.4, y / 2.4) + grime * 0.2 + ease(1, 0, depth) * 0.15;
    // Weathered, and so duller than the units that stand among it.
    if ((relief.standing[pixel] ?? 0) > 0.2) relief.tint(pixel, world.soil.at(0.1), 0.12 + grime * 0.12);
    relief.tint(pixel, world.soil.at(0.75), ease(0.05, 0.6, blown) * world.drift * 0.8);
  });
}
