import type { Table } from '#shared/battle/model';
import { isPiece, pointsOf, type Feature } from '#shared/battle/terrain/features';
import { clamp } from '#shared/clamp';
import { boxAround, boxesMeet, type Box } from '#shared/geometry/points';
import { hashOf } from './relief/hash';
import { boxOf, eachCell, type Pane } from './relief/pane';

/** How far from its outline a piece can change the picture, by its shadow or by joining a road, in centimetres. */
const REACH = 3.5;
/** Smaller tiles would spend most of their time on the rim that is built for its shadows. */
const TILE_CM = 20;

/** A part of a table to paint. `table` holds only what can show in it, and tiles with the same key look the same. */
export interface Tile {
  key: string;
  table: Table;
  pane: Pane;
}

const known = new WeakMap<Feature, { box: Box; mark: number }>();

function factsOf(feature: Feature): { box: Box; mark: number } {
  let facts = known.get(feature);
  if (!facts) {
    const points = pointsOf(feature);
    const seen = isPiece(feature) ? [feature.id, feature.kind, feature.raised] : [feature.door, feature.window];
    facts = { box: boxAround(points), mark: hashOf(JSON.stringify([seen, points])) };
    known.set(feature, facts);
  }
  return facts;
}

/** Differs whenever the feature would be painted differently. */
export const markOf = (feature: Feature): number => factsOf(feature).mark;

/** The tiles that show a part of a table at so many pixels to a centimetre. */
export function tilesOver(table: Table, scale: number, { left, top, right, bottom }: Box): Tile[] {
  const side = clamp(Math.round(TILE_CM * scale), 200, 512);
  const [width, height] = [Math.ceil(table.width * scale), Math.ceil(table.height * scale)];
  const pixels = {
    left: Math.max(0, left * scale),
    top: Math.max(0, top * scale),
    right: Math.min(width - 1, right * scale),
    bottom: Math.min(height - 1, bottom * scale),
  };
  const tiles: Tile[] = [];
  eachCell(pixels, side, (column, row) => {
    const [x, y] = [column * side, row * side];
    const pane = { scale, x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) };
    const near = boxOf(pane, REACH + 4 / scale);
    const isNear = (feature: Feature): boolean => boxesMeet(near, factsOf(feature).box);
    const [terrain, walls] = [table.terrain.filter(isNear), table.walls.filter(isNear)];
    const marks = [...terrain, ...walls].map(markOf);
    const key = [table.look ?? 'dust', table.width, table.height, scale, x, y, marks].join();
    tiles.push({ key, table: { ...table, terrain, walls }, pane });
  });
  return tiles;
}
