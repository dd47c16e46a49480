import { isWithin } from '../../geometry/region-edges';
import type { Opponent, Scuffle } from '../model';

/** Whether its marker stands in a part of the map that is not revealed. */
export function isCovered({ map, markers }: Pick<Scuffle, 'map' | 'markers'>, who: string): boolean {
  const at = map && markers.find(({ id }) => id === who)?.at;
  return !!at && !isWithin(map.revealed, at);
}

/** Hidden by the referee, or by the map. */
export const isOutOfSight = (scuffle: Pick<Scuffle, 'map' | 'markers'>, { id, shown }: Opponent): boolean =>
  shown === 'hidden' || isCovered(scuffle, id);
