import type { Table } from '../../battle/model';
import { wallKindOf } from '../../battle/terrain/features';
import type { Point } from '../../geometry/points';
import { encloses, type Outline, type Region } from '../../geometry/polygons';
import { isWithin } from '../../geometry/region-edges';
import { areaOf, differenceOf, grown, rectangleOver, thickened } from '../../geometry/regions';

/** The walls of real maps often miss each other. A gap of up to this many centimetres counts as shut. */
const WIDEST_GAP = 1.5;
/** A room reaches this far past the middle of its walls, so that they are revealed with it. */
export const PAST_WALLS = 0.2;
/** Walls with no opening that enclose less than this, in square centimetres, are a pillar or furniture. */
const LEAST_ISLAND = 100;
/** Where two revealed rooms join, rounding leaves edges this far out of line. */
const SLIVER = 0.05;

/** The floor that is clear of every wall, in its separate parts, the smallest first. */
interface Floors {
  outers: Outline[];
  holes: Outline[];
  rooms: Map<Outline, Point[][]>;
}

const known = new WeakMap<Table, Floors>();

function floorsOf(table: Table): Floors {
  let floors = known.get(table);
  if (!floors) {
    const lines = table.walls.map(({ points }) => points);
    const clear = differenceOf([rectangleOver(table, -WIDEST_GAP / 2)], thickened(lines, WIDEST_GAP / 2));
    const sized = clear.map((outline) => ({ outline, area: areaOf(outline) })).sort((a, b) => a.area - b.area);
    const outers = sized.filter(({ area }) => area > 0).map(({ outline }) => outline);
    floors = { outers, holes: clear.filter((outline) => !outers.includes(outline)), rooms: new Map() };
    known.set(table, floors);
  }
  return floors;
}

const floorAt = ({ outers }: Floors, at: Point | undefined): Outline | undefined =>
  at && outers.find((outline) => encloses(outline, at));

function roomRound(table: Table, floors: Floors, floor: Outline): Point[][] {
  const openings = table.walls.filter((wall) => wallKindOf(wall) !== 'wall').flatMap(({ points }) => points);
  const isIsland = (hole: Outline): boolean =>
    openings.some((end) => encloses(hole, end)) ||
    floors.outers.some((inner) => inner[0] && encloses(hole, inner[0]) && isLarge(inner));
  const islands = floors.holes.filter((hole) => floorAt(floors, hole[0]) === floor && isIsland(hole));
  return grown([floor, ...islands], WIDEST_GAP / 2 + PAST_WALLS);
}

const isLarge = (floor: Outline): boolean => grown([floor], WIDEST_GAP / 2).some((part) => areaOf(part) > LEAST_ISLAND);

/** All that walls, doors and windows shut in with a point, whether the doors are open or not. Null on a wall. */
export function roomAt(table: Table, at: Point): Point[][] | null {
  const floors = floorsOf(table);
  const floor = floorAt(floors, at);
  if (!floor) return null;
  const room = floors.rooms.get(floor) ?? roomRound(table, floors, floor);
  floors.rooms.set(floor, room);
  return isWithin(room, at) ? room : null;
}

/** What to cover so that a room is dark again, and its neighbours keep the walls that they share with it. */
export function coverFor(room: Region, revealed: Region): Point[][] {
  const others = grown(differenceOf(revealed, room), -SLIVER);
  return differenceOf(grown(room, SLIVER), grown(others, SLIVER + 2 * PAST_WALLS));
}
