import { GOLDEN, scramble, seeded, type Random } from '#shared/random';

export type Luck = Random;

/** A seed for one purpose, unrelated to the seed for any other. Seeds may be longer than 32 bits. */
export const seedFor = (seed: number, purpose: number): number =>
  scramble(scramble(scramble(seed + GOLDEN) ^ Math.floor(seed / 2 ** 32)) + Math.imul(purpose + 1, GOLDEN));

export const luckOf = (seed: number): Luck => seeded(seedFor(seed, 0) | 0);

export const oneOf = <T>(items: readonly T[], luck: Luck): T | undefined => items[Math.floor(luck() * items.length)];

export function shuffled<T>(items: readonly T[], luck: Luck): T[] {
  const mixed: T[] = [];
  for (const item of items) {
    const place = Math.floor(luck() * (mixed.length + 1));
    mixed.push(mixed[place] ?? item);
    mixed[place] = item;
  }
  return mixed;
}

export const rollOf = (die: number, luck: Luck): number => 1 + Math.floor(luck() * die);
