/** A stream of numbers from 0 up to but not including 1. */
export type Luck = () => number;

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

const GOLDEN = 0x9e3779b9;

/** A seed for one purpose, unrelated to the seed for any other. Seeds may be longer than 32 bits. */
export const seedFor = (seed: number, purpose: number): number =>
  scramble(scramble(scramble(seed + GOLDEN) ^ Math.floor(seed / 2 ** 32)) + Math.imul(purpose + 1, GOLDEN));

export function luckOf(seed: number): Luck {
  let state = seedFor(seed, 0) | 0;
  return () => {
    state = (state + GOLDEN) | 0;
    return scramble(state) / 2 ** 32;
  };
}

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
