import { between, distance, type Point } from '#shared/geometry/points';
import { edgesOf, encloses, type Outline } from '#shared/geometry/polygons';
import type { Size } from '../../../camera';
import { darker, ease, mix } from '../relief/colour';
import { depthIn } from '../relief/field';
import { Kit } from '../relief/kit';
import { clouds } from '../relief/noise';
import { HAZARD, LAMPS, METAL } from '../worlds';
import { heartOf, type Site } from './site';

const TARMAC = 0x45474f;
const WHITE_LINE = 0xcfcdc2;
const DASH_STEP = 2;
/** Anything wider is a square, and has no middle line. */
const WIDEST_ROAD = 12;

/** How far it is straight across to a side that runs the other way, if that side comes later in the outline. */
function widthFrom(outline: Outline, kit: Kit): number | null {
  const [aheadX, aheadY] = kit.place(0, 1);
  const [dx, dy] = [aheadX - kit.x, aheadY - kit.y];
  let own = Infinity;
  let nearest = { width: WIDEST_ROAD, side: -1, square: 0 };
  edgesOf(outline).forEach(([from, to], side) => {
    const [runX, runY] = [to[0] - from[0], to[1] - from[1]];
    const cross = dx * runY - dy * runX;
    const width = ((from[0] - kit.x) * runY - (from[1] - kit.y) * runX) / cross;
    const along = ((from[0] - kit.x) * dy - (from[1] - kit.y) * dx) / cross;
    if (!(along >= 0 && along <= 1)) return;
    if (Math.abs(width) < 0.01) own = side;
    else if (width > 0 && width < nearest.width)
      nearest = { width, side, square: Math.abs(cross) / distance(from, to) };
  });
  return nearest.side > own && nearest.square > 0.85 ? nearest.width : null;
}

export function paveRoad(site: Site, isDeck: boolean): void {
  const { relief, world, kit } = site;
  const edgeLine = isDeck ? HAZARD : WHITE_LINE;
  site.over(0.6, (pixel, depth, fromX, fromY) => {
    // By the table's measure, so that no join shows between two roads.
    const [x, y] = [fromX + kit.x, fromY + kit.y];
    const [wear, grit] = [clouds(x / 3, y / 3), clouds(x * 3, y * 3)];
    relief.smooth(pixel, ease(-0.5, 0, depth));
    if (!isDeck) relief.tint(pixel, world.soil.at(0.25 + grit * 0.3), ease(-0.6, -0.1, depth + wear * 0.2) * 0.4);
    const tracks = ease(0.45, 0, Math.abs(depth - 1.2)) * 0.13;
    let colour = darker(
      isDeck ? METAL.dark : mix(TARMAC, world.soil.at(0.4), 0.15),
      0.08 + tracks + grit * 0.08 + wear * 0.08,
    );
    colour = mix(colour, edgeLine, relief.line(depth - 0.42, 0.1) * (0.62 + grit * 0.4));
    colour = mix(colour, world.paving, relief.cover(0.18 - depth));
    const drifted = ease(0.25, 0.95, wear * 0.8 + grit * 0.14 + ease(1.3, 0, depth) * 0.45) * ease(0, 0.7, world.drift);
    const top = relief.cover(0.18 - depth) * 0.05 + grit * 0.004;
    relief.lay(pixel, top, mix(colour, world.soil.at(0.6), drifted * 0.85), relief.cover(depth));
  });
}

/** Stripes across the end of each arm, and a ring in the middle. */
function markCrossings({ relief, outline }: Site): void {
  const sides = edgesOf(outline);
  const isCorner = (at: Point, from: Point, to: Point): boolean =>
    depthIn(outline, between(at, between(from, to, 0.5), 0.05)) > 0;
  sides.forEach(([from, to], side) => {
    const [before = from] = sides.at(side - 1) ?? [];
    const [, after = to] = sides[(side + 1) % sides.length] ?? [];
    const half = distance(from, to) / 2;
    if (half < 1 || half > WIDEST_ROAD / 2 || !isCorner(from, before, to) || !isCorner(to, from, after)) return;
    const end = new Kit(relief, ...between(from, to, 0.5), Math.atan2(to[1] - from[1], to[0] - from[0]));
    end.slats(0, encloses(outline, end.place(0, 0.05)) ? 1.3 : -1.3, half - 0.65, 0.55, 0.6, WHITE_LINE, 0.55);
  });
  const { at, depth } = heartOf(outline);
  const middle = new Kit(relief, ...at);
  const radius = Math.min(2, depth * 0.45);
  middle.around(12, radius, (dash) => dash.paint(0, 0, 0.06, radius * 0.17, HAZARD, { opacity: 0.75 }));
}

/** Painted once every road is paved, and never across another. */
export function markRoad(site: Site, others: Outline[], { width, height }: Size): void {
  const isOnTable = ([x, y]: Point): boolean => x > 0 && y > 0 && x < width && y < height;
  const { outline, piece } = site;
  const isClear = (at: Point): boolean => !others.some((other) => encloses(other, at));
  site.border(DASH_STEP * 2, 0.1, (kit) => {
    if (isClear(kit.place(0, -0.3)) && isOnTable(kit.place(0, -0.3)))
      kit.lamp(0, 0, 0.09, 0.04, darker(LAMPS.cool, 0.3));
  });
  if (piece.kind === 'crossroads') {
    markCrossings(site);
    return;
  }
  const dash = (kit: Kit): void => {
    const across = widthFrom(outline, kit);
    if (across === null || across < 1.6) return;
    const middle = kit.at(0, across / 2);
    const at: Point = [middle.x, middle.y];
    if (depthIn(outline, at) > across * 0.4 && isClear(at)) middle.paint(0, 0, 0.5, 0.07, HAZARD, { opacity: 0.8 });
  };
  site.border(DASH_STEP, 0, dash, WIDEST_ROAD);
}
