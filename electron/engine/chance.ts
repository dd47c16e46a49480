import { createHash } from 'node:crypto';
import { DECK } from '#shared/cards';
import type { Answers, Ask } from '#shared/game/asks';

/** 48 bits that depend on nothing but the arguments. Taken modulo 52 or less, they are even to within 1 in 10^12. */
const bits = (...parts: (string | number)[]): number =>
  createHash('sha256').update(parts.join('\n')).digest().readUIntBE(0, 6);

export const freshSeed = (seed: number): number => bits('fresh', seed);

/**
 * The app's own dice and cards. They follow from the seed, the step and what is asked, so undoing a step and
 * taking it again gives the same result. The app never makes a choice for a player.
 */
export function byChance(ask: Ask, seed: number, step: number): Answers {
  if (ask.kind === 'roll') {
    return Object.fromEntries(ask.dice.map(({ key, die }) => [key, 1 + (bits(seed, step, key) % die)]));
  }
  if (ask.kind !== 'card') return {};
  const undrawn = DECK.filter((card) => !ask.drawn.includes(card));
  return { [ask.key]: { card: undrawn[bits(seed, step, ask.key) % undrawn.length] } };
}
