import type { Point, Pose } from '../../geometry/points';
import type { Pin, Table } from '../model';
import type { Edge } from '../terms';
import { featuresOf, isPiece, isWall, middleOf, type Feature } from './features';
import type { TableChange } from './schema';

/** A change that puts down some features, in place of any with their ids, and takes others away. */
export function putting(features: readonly Feature[], removed: readonly string[] = []): TableChange {
  const [terrain, walls] = [features.filter(isPiece), features.filter(isWall)];
  return {
    ...(terrain.length > 0 && { terrain }),
    ...(walls.length > 0 && { walls }),
    ...(removed.length > 0 && { removed: [...removed] }),
  };
}

export const clearing = (table: Table): TableChange => ({ removed: featuresOf(table).map(({ id }) => id) });

function merged<Kind extends Feature>(old: Kind[], put: readonly Kind[], removed: ReadonlySet<string>): Kind[] {
  const byId = new Map([...old, ...put].map((feature) => [feature.id, feature]));
  return [...byId.values()].filter(({ id }) => !removed.has(id));
}

export function changedTable(table: Table, change: TableChange): Table {
  const { width = table.width, height = table.height, look, terrain = [], walls = [] } = change;
  const removed = new Set(change.removed);
  return {
    ...table,
    width,
    height,
    ...(look && { look }),
    terrain: merged(table.terrain, terrain, removed),
    walls: merged(table.walls, walls, removed),
  };
}

/** A note on a piece goes where the piece goes, and is thrown away with it. */
export const pinsAfter = (pins: readonly Pin[], { terrain = [], removed = [] }: TableChange): Pin[] =>
  pins
    .filter(({ piece }) => piece === undefined || !removed.includes(piece))
    .map((pin) => {
      const piece = terrain.find(({ id }) => id === pin.piece);
      return piece ? { ...pin, at: middleOf(piece.outline) } : pin;
    });

/** Where a unit stands once the table is resized: as far from its side's edge as before, and as far along it. */
export function keptToEdge([x, y, degrees]: Pose, edge: Edge, before: Table, after: Table): Pose {
  const along: Point = [(x * after.width) / before.width, (y * after.height) / before.height];
  if (edge === 'north') return [along[0], y, degrees];
  if (edge === 'south') return [along[0], y + after.height - before.height, degrees];
  return [edge === 'west' ? x : x + after.width - before.width, along[1], degrees];
}

export const isResized = (before: Table, after: Table): boolean =>
  before.width !== after.width || before.height !== after.height;
