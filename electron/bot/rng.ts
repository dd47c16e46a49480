import { GOLDEN, scramble, seeded, type Random } from '#shared/random';

export type Rng = Random;

/** A seed for one purpose, unrelated to the seed for any other. Seeds may be longer than 32 bits. */
export const seedFor = (seed: number, purpose: number): number =>
  scramble(scramble(scramble(seed + GOLDEN) ^ Math.floor(seed / 2 ** 32)) + Math.imul(purpose + 1, GOLDEN));

export const seededRng = (seed: number): Rng => seeded(seedFor(seed, 0) | 0);

export const oneOf = <T>(items: readonly T[], rng: Rng): T | undefined => items[Math.floor(rng() * items.length)];

export function shuffled<T>(items: readonly T[], rng: Rng): T[] {
  const mixed: T[] = [];
  for (const item of items) {
    const place = Math.floor(rng() * (mixed.length + 1));
    mixed.push(mixed[place] ?? item);
    mixed[place] = item;
  }
  return mixed;
}

export const rollOf = (die: number, rng: Rng): number => 1 + Math.floor(rng() * die);
