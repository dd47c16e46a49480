// What the referee does to a map, in a scuffle or while preparing one.
import type { Table } from '../../battle/model';
import type { Point } from '../../geometry/points';
import { differenceOf, rectangleOver, unionOf } from '../../geometry/regions';
import type { MapChange } from '../commands';
import type { Scuffle, ScuffleMap } from '../model';
import { knownTable } from './known-table';
import { PAST_WALLS } from './rooms';

/** It fits a square of an imported map. */
const USUAL_MARKER = 4.5;

/** With room for a wall or a marker on the table's very edge. */
export const allOf = (table: Table): Point[][] => [rectangleOver(table, PAST_WALLS)];

/** One with walls or a picture may hold a surprise, so it starts covered. `id` must be a new one. */
export const mapOn = (table: Table, name: string, id: string): ScuffleMap => ({
  id,
  name,
  // As the players will have it, so that both screens paint it alike.
  table: { ...knownTable(table, allOf(table)), ...(table.picture !== undefined && { picture: table.picture }) },
  revealed: table.walls.length > 0 || table.picture !== undefined ? [] : allOf(table),
  markerSize: Math.min(USUAL_MARKER, Math.max(1, Math.round(Math.min(table.width, table.height) / 8))),
});

export function mapChanged(
  { map, markers }: Pick<Scuffle, 'map' | 'markers'>,
  change: MapChange,
): Partial<Pick<Scuffle, 'map' | 'markers' | 'board'>> {
  switch (change.do) {
    case 'place': {
      const { who: id, at, size = markers.find((marker) => marker.id === id)?.size } = change;
      return { markers: [...markers.filter((marker) => marker.id !== id), { id, at, ...(size && { size }) }] };
    }
    case 'set-map':
      return { map: change.map, markers: [], board: change.map !== null };
    case 'reveal':
      return map ? { map: { ...map, revealed: unionOf(map.revealed, change.area) } } : {};
    case 'cover':
      return map ? { map: { ...map, revealed: differenceOf(map.revealed, change.area) } } : {};
    case 'size-markers':
      return map ? { map: { ...map, markerSize: change.across } } : {};
  }
}
