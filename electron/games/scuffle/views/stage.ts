import { markersOf } from '#shared/scuffle/map/markers';
import type { Hero, Scuffle } from '#shared/scuffle/model';
import type { Marker, ScufflePublicView } from '#shared/scuffle/views';
import { presentHeroes } from '../rules/cast';

/** Those resolved this round, then those waiting, then those who did not roll or were skipped. */
export function lineUpOf(scuffle: Scuffle): Hero[] {
  const order = scuffle.mode !== 'scuffle' ? [] : [...scuffle.turns.map(({ hero }) => hero), ...scuffle.waiting];
  const place = ({ id }: Hero): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return presentHeroes(scuffle).sort((a, b) => place(a) - place(b));
}

/** On a map, the players know a marker only if they know its place. */
export const knownMarkers = (known: Scuffle): Marker[] =>
  markersOf(known).filter(({ id }) => !known.map || known.markers.some((marker) => marker.id === id));

export function boardShown(known: Scuffle): Pick<ScufflePublicView, 'markers' | 'map'> {
  const { board, map } = known;
  if (!board || map?.revealed.length === 0) return { markers: null };
  return { markers: knownMarkers(known), ...(map && { map: { table: map.table, revealed: map.revealed } }) };
}
