import type { Point } from '#shared/geometry/points';
import type { Hero, Opponent, Scuffle } from '#shared/scuffle/model';
import { isTakenOut, STAGE } from '#shared/scuffle/terms';
import type { Marker } from '#shared/scuffle/views';
import { presentHeroes, visibleOpponents } from '../rules/cast';

/** Those resolved this round, then those waiting, then those who did not roll or were skipped. */
export function lineUpOf(scuffle: Scuffle): Hero[] {
  const order = scuffle.mode === 'checks' ? [] : [...scuffle.turns.map(({ hero }) => hero), ...scuffle.waiting];
  const place = ({ id }: Hero): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return presentHeroes(scuffle).sort((a, b) => place(a) - place(b));
}

const IN_A_COLUMN = 3;
const COLUMNS = 3;

/** Until they are moved, heroes stand in columns on the left and opponents on the right. */
function usualPlace(hero: boolean, index: number): Point {
  const out = 6 + 10.5 * (Math.floor(index / IN_A_COLUMN) % COLUMNS);
  const row = [1, 0, 2][index % IN_A_COLUMN] ?? 0;
  return [STAGE.width / 2 + (hero ? -out : out), ((row + 0.45) * STAGE.height) / IN_A_COLUMN];
}

/** Hidden opponents take their places last, so that they leave no gap among the others. */
export function markersOf(scuffle: Scuffle): Marker[] {
  const hidden = scuffle.opponents.filter(({ shown }) => shown === 'hidden');
  const mark =
    (hero: boolean) =>
    (fighter: Hero | Opponent, index: number): Marker => ({
      id: fighter.id,
      name: fighter.name,
      portrait: fighter.portrait,
      hero,
      out: isTakenOut(fighter),
      at: scuffle.markers.find(({ id }) => id === fighter.id)?.at ?? usualPlace(hero, index),
    });
  return [...presentHeroes(scuffle).map(mark(true)), ...[...visibleOpponents(scuffle), ...hidden].map(mark(false))];
}
