import { parseCard, RANKS, type Card } from '#shared/cards';
import type { Die } from '#shared/dice';

/** What a key does to a half-typed entry: it finishes it, leaves more to come, or has nothing to do with it. */
export type Typed<Value> = { value: Value } | { partial: string } | null;

/** A face is finished as soon as no further digit could make another of the die's. It may be one that the die lacks. */
export function typeFace(die: Die, partial: string, key: string): Typed<number> {
  if (key === 'enter') return partial ? { value: Number(partial) } : null;
  if (!/^\d$/.test(key)) return null;
  // A real d10 shows its ten as 0.
  if (die === 10 && !partial && key === '0') return { value: 10 };
  const value = Number(partial + key);
  return value > 0 && value * 10 <= die ? { partial: partial + key } : { value };
}

/** Two digits as the faces of two dice, if the second die has that face. */
export function asTwoDice([first, second]: string, next: Die): [number, number] | null {
  const face = second === '0' && next === 10 ? 10 : Number(second);
  return face >= 1 && face <= next ? [Number(first), face] : null;
}

/** A card is its rank and then its suit. Another rank starts afresh. */
export function typeCard(partial: string, key: string): Typed<Card> {
  const letter = key.toUpperCase();
  // Only the ten begins with a 1, so its 0 is optional.
  if (['T', '1'].includes(letter) || (letter === '0' && partial === '10')) return { partial: '10' };
  if (RANKS.some((rank) => rank === letter)) return { partial: letter };
  const card = partial && letter.length === 1 ? parseCard(partial + letter) : null;
  return card ? { value: card } : null;
}
