// An opponent or a character in a covered part of the map is as secret as a hidden one.
import { isWithin } from '../../geometry/region-edges';
import { kinOfSecrets, numberedIfRevealed } from '../groups';
import type { Character, Opponent, OpponentSheet, Scuffle } from '../model';
import { hiding } from '../sheets';

type Placed = Pick<Scuffle, 'map'> & Partial<Pick<Scuffle, 'markers'>>;

/** Whether its marker stands in a part of the map that is not revealed. */
export function isCovered({ map, markers }: Placed, who: string): boolean {
  const at = map && markers?.find(({ id }) => id === who)?.at;
  return !!at && !isWithin(map.revealed, at);
}

export const isHidden = (one: Opponent | Character): boolean => ('shown' in one ? one.shown === 'hidden' : one.hidden);

/** Hidden by the referee, or by the map. */
export const isOutOfSight = (scuffle: Placed, one: Opponent | Character): boolean =>
  isHidden(one) || isCovered(scuffle, one.id);

/** The opponents, with those who are covered marked as hidden. */
export const veiledOpponents = (scuffle: Placed & Pick<Scuffle, 'opponents'>): Opponent[] =>
  scuffle.opponents.map((each) => (isCovered(scuffle, each.id) ? { ...each, ...hiding(each) } : each));

/** The new numbers of those who come out from under the cover, whose own would tell of the ones still there. */
export function numbersOnArrival(
  arriving: readonly Opponent[],
  veiled: readonly Opponent[],
): { who: string; changes: Partial<OpponentSheet> }[] {
  let all = veiled.map((each) => (arriving.some(({ id }) => id === each.id) ? { ...each, ...hiding(each) } : each));
  return arriving.flatMap((opponent) => {
    const { shown, ...changes } = numberedIfRevealed({ ...opponent, shown: 'hidden' }, { shown: opponent.shown }, all);
    all = all.map((each) => (each.id === opponent.id ? { ...opponent, ...changes } : each));
    return Object.keys(changes).length > 0 ? [{ who: opponent.id, changes }] : [];
  });
}

/** The opponents as a game begins. "Goon 3" alone would tell of two more, so those in sight take the first numbers. */
export function numberedInSight<One extends Opponent>(opponents: readonly One[], veiled: readonly Opponent[]): One[] {
  const numbers = numbersOnArrival(kinOfSecrets(veiled), veiled);
  return opponents.map((each) => ({ ...each, ...numbers.find(({ who }) => who === each.id)?.changes }));
}
