import type { PhonesState, PlayerRow } from '#shared/phones/views';
import { isolate } from '#shared/words';

/** Whether the referee has something to say yes or no to. */
export const isAsking = ({ admitted, asked, seat }: PlayerRow): boolean => !admitted || (asked ?? seat) !== seat;

/** It names whoever has the seat already, since admitting another gives them its secrets too. */
export function wishOf({ id, asked }: PlayerRow, { seats, players }: PhonesState): string {
  const seat = seats.find((each) => each.id === asked);
  if (!seat) return 'asks to join';
  const holder = players.find((other) => other.id !== id && other.seat === seat.id);
  return `asks to play ${isolate(seat.name)}${holder ? `, whom ${isolate(holder.name)} plays` : ''}`;
}
