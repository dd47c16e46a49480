// A map has thousands of stretches of wall. They are kept in a tree of boxes that can be searched along a line, the
// nearest first, and left at the first hit: a search by box alone would go through all that lie beside a diagonal.
import type { Wall } from '#shared/battle/model';
import { extent, shapesMeet, type Shape } from '#shared/geometry/bases';
import {
  boxAround,
  consecutive,
  distance,
  TOLERANCE,
  type Box,
  type Point,
  type Segment,
} from '#shared/geometry/points';
import { contacts, passesBy } from '#shared/geometry/segments';
import type { Obstacle } from './obstacles';

interface Stretch extends Obstacle {
  outline: Segment;
}

/** A box by its middle and half its sides, which holds either one stretch or two smaller boxes. */
interface Node {
  x: number;
  y: number;
  across: number;
  down: number;
  stretch: Stretch | null;
  halves: readonly [Node, Node] | null;
}

const WALL = { going: 'impassable', sight: 'solid', raised: false, cover: false, objective: false } as const;

function nodeOf({ left, top, right, bottom }: Box, stretch: Node['stretch'], halves: Node['halves']): Node {
  const [across, down] = [(right - left) / 2, (bottom - top) / 2];
  return { x: left + across, y: top + down, across, down, stretch, halves };
}

/** Opening one door grows a new tree, from the leaves that the other walls already have. */
const foliage = new WeakMap<Wall, Node[]>();

function leavesOf(wall: Wall): Node[] {
  const { id, points, door } = wall;
  if (door === 'open') return [];
  const kind = door ? 'door' : 'wall';
  const leaves =
    foliage.get(wall) ??
    consecutive(points).map((ends) =>
      nodeOf(boxAround(ends, 2 * TOLERANCE), { ...WALL, id, kind, outline: ends }, null),
    );
  foliage.set(wall, leaves);
  return leaves;
}

function grow(leaves: Node[]): Node | null {
  if (leaves.length < 2) return leaves[0] ?? null;
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y, across, down } of leaves) {
    box.left = Math.min(box.left, x - across);
    box.top = Math.min(box.top, y - down);
    box.right = Math.max(box.right, x + across);
    box.bottom = Math.max(box.bottom, y + down);
  }
  leaves.sort(box.right - box.left > box.bottom - box.top ? (a, b) => a.x - b.x : (a, b) => a.y - b.y);
  const middle = leaves.length >> 1;
  const [first, second] = [grow(leaves.slice(0, middle)), grow(leaves.slice(middle))];
  return first && second && nodeOf(box, null, [first, second]);
}

const trees = new WeakMap<readonly Wall[], Node | null>();

function treeOf(walls: readonly Wall[]): Node | null {
  if (walls.length === 0) return null;
  if (!trees.has(walls)) trees.set(walls, grow(walls.flatMap(leavesOf)));
  return trees.get(walls) ?? null;
}

/** Offers the stretches in boxes that `reaches`, roughly the nearest to a point first, until one is taken. */
function search(
  node: Node,
  from: Point,
  reaches: (node: Node) => boolean,
  takes: (stretch: Stretch) => boolean,
): Stretch | null {
  if (!reaches(node)) return null;
  if (!node.halves) return node.stretch && takes(node.stretch) ? node.stretch : null;
  const one = node.halves[0];
  const other = node.halves[1];
  const isOneNearer =
    (one.x - from[0]) ** 2 + (one.y - from[1]) ** 2 < (other.x - from[0]) ** 2 + (other.y - from[1]) ** 2;
  return (
    search(isOneNearer ? one : other, from, reaches, takes) ?? search(isOneNearer ? other : one, from, reaches, takes)
  );
}

/** The first wall or closed door that a line touches, and how far along it, from 0 to 1. */
export function firstWallOn(walls: readonly Wall[], line: Segment): { by: Obstacle; share: number } | null {
  const tree = treeOf(walls);
  if (!tree) return null;
  const [[fromX, fromY], [toX, toY]] = line;
  const [east, south] = [toX - fromX, toY - fromY];
  let nearest: { by: Obstacle; share: number } | null = null;
  // Nothing beyond the nearest hit so far matters.
  const reaches = ({ x, y, across, down }: Node): boolean => {
    const half = (nearest?.share ?? 1) / 2;
    return (
      Math.abs(x - fromX - east * half) <= across + Math.abs(east) * half &&
      Math.abs(y - fromY - south * half) <= down + Math.abs(south) * half &&
      Math.abs((x - fromX) * south - (y - fromY) * east) <= across * Math.abs(south) + down * Math.abs(east)
    );
  };
  search(tree, line[0], reaches, (by) => {
    const share = passesBy(line, by.outline) ? Infinity : Math.min(...contacts(line, by.outline));
    if (share < (nearest?.share ?? Infinity)) nearest = { by, share };
    return false;
  });
  return nearest;
}

/** The strip that a shape fills, seen along one of its edges: a unit normal, and a middle and half-width along that. */
interface Band {
  east: number;
  south: number;
  middle: number;
  half: number;
}

function bandOf({ core, radius }: Shape, from: Point, to: Point): Band {
  const length = distance(from, to) || 1;
  const east = (to[1] - from[1]) / length;
  const south = (from[0] - to[0]) / length;
  let low = Infinity;
  let high = -Infinity;
  for (const point of core) {
    const depth = point[0] * east + point[1] * south;
    low = Math.min(low, depth);
    high = Math.max(high, depth);
  }
  return { east, south, middle: (low + high) / 2, half: (high - low) / 2 + radius };
}

/** The far half of a swept base's edges run the same ways as the near half. */
function bandsOf(shape: Shape): Band[] {
  const { core } = shape;
  const bands: Band[] = [];
  for (let index = 0; index < core.length / 2; index++) {
    const from = core[index];
    const to = core[index + 1];
    if (from && to) bands.push(bandOf(shape, from, to));
  }
  return bands;
}

function reachesInto({ x, y, across, down }: Node, box: Box, bands: Band[]): boolean {
  if (x + across < box.left || x - across > box.right || y + down < box.top || y - down > box.bottom) return false;
  for (const { east, south, middle, half } of bands) {
    const reach = half + across * Math.abs(east) + down * Math.abs(south);
    if (Math.abs(x * east + y * south - middle) > reach) return false;
  }
  return true;
}

/** One wall or closed door that the shape meets, if it meets any: as a rule the nearest to `from`. */
export function wallUnder(walls: readonly Wall[], shape: Shape, from: Point): Obstacle | null {
  const tree = treeOf(walls);
  if (!tree) return null;
  const box = extent(shape);
  const bands = bandsOf(shape);
  return search(
    tree,
    from,
    (node) => reachesInto(node, box, bands),
    ({ outline }) => shapesMeet(shape, { core: outline, radius: 0 }),
  );
}
