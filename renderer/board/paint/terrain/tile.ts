import type { Piece, Table } from '#shared/battle/model';
import { pointsOf } from '#shared/battle/terrain/features';
import { isRoad } from '#shared/battle/terrain/kinds';
import type { TerrainKind } from '#shared/battle/terms';
import { boxAround, boxesMeet, boxOver } from '#shared/geometry/points';
import {
  buildCargo,
  buildGarden,
  buildMachinery,
  buildPit,
  buildPlatform,
  buildStations,
  layDeck,
} from './pieces/deck';
import { layGround } from './pieces/ground';
import { buildBank, buildHill, buildRock, buildRubble } from './pieces/land';
import { buildLiquid } from './pieces/liquid';
import { buildWood } from './pieces/plants';
import { markRoad, paveRoad } from './pieces/roads';
import { heartOf, Site, SPILL } from './pieces/site';
import { buildTown } from './pieces/town';
import { buildWalls } from './pieces/walls';
import { CORNER_REACH, light, SHADOW_REACH } from './relief/light';
import type { Pane } from './relief/pane';
import { Relief } from './relief/relief';
import { worldOf } from './worlds';

type Built = Exclude<TerrainKind, 'road' | 'crossroads' | 'hill'>;

/** In the order in which they are built, from the bottom up. */
const ON_A_WORLD: Record<Built, (site: Site) => void> = {
  water: buildLiquid,
  town: buildTown,
  rubble: buildRubble,
  wood: buildWood,
  rock: buildRock,
};
const ON_A_SHIP: typeof ON_A_WORLD = {
  water: buildPit,
  town: buildStations,
  rubble: buildCargo,
  wood: buildGarden,
  rock: buildMachinery,
};

/** The tile, with enough round it for the shadows that fall into it. */
function paneAround(tile: Pane, { terrain, walls }: Table): Pane {
  const { scale } = tile;
  const rim = Math.ceil(CORNER_REACH * scale) + 2;
  const { left, top } = boxOver([...terrain, ...walls].map((feature) => boxAround(pointsOf(feature), SPILL)));
  const start = (own: number, features: number): number =>
    Math.floor(Math.min(own - rim, Math.max(own - SHADOW_REACH * scale, features * scale)));
  const [x, y] = [start(tile.x, left), start(tile.y, top)];
  return { scale, x, y, width: tile.x + tile.width + rim - x, height: tile.y + tile.height + rim - y };
}

function build(relief: Relief, table: Table): void {
  const world = worldOf(table);
  const isDeck = table.look === 'deck';
  const pieces = table.terrain.filter(({ outline }) => boxesMeet(relief.box, boxAround(outline, SPILL)));
  /** Roads run together, and so do pools. */
  const joinedTo = (piece: Piece) =>
    table.terrain
      .filter(
        (other) =>
          other !== piece && (isRoad(piece) ? isRoad(other) : piece.kind === 'water' && other.kind === 'water'),
      )
      .map(({ outline }) => outline)
      .filter((outline) => boxesMeet(boxAround(outline), boxAround(piece.outline, 3)));
  const siteOf = (piece: Piece): Site =>
    new Site(relief, world, piece, { joined: joinedTo(piece), deepest: piece.kind === 'rock' ? 4 : 2.5 });

  (isDeck ? layDeck : layGround)(relief, world, table);
  for (const piece of pieces) {
    if (piece.kind !== 'hill') {
      if (piece.raised) buildBank(siteOf(piece));
    } else if (isDeck) buildPlatform(siteOf(piece));
    else {
      const deepest = Math.max(1.2, Math.min(14, heartOf(piece.outline).depth));
      buildHill(new Site(relief, world, piece, { deepest }), deepest);
    }
  }
  // A road runs on past the table's edge.
  const roads = pieces
    .filter(isRoad)
    .map((piece) => new Site(relief, world, piece, { joined: joinedTo(piece), table }));
  for (const road of roads) paveRoad(road, isDeck);
  for (const road of roads) markRoad(road, joinedTo(road.piece), table);
  for (const [kind, buildOne] of Object.entries(isDeck ? ON_A_SHIP : ON_A_WORLD)) {
    for (const piece of pieces) if (piece.kind === kind) buildOne(siteOf(piece));
  }
  buildWalls(relief, world, table.walls);
}

/** A part of a table, lit, as RGBA. It is the same however the table is cut into tiles. */
export function paintTile(table: Table, tile: Pane): Uint8ClampedArray<ArrayBuffer> {
  const relief = new Relief(paneAround(tile, table));
  build(relief, table);
  return light(relief, tile, worldOf(table));
}
