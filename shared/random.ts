/** Numbers from 0 up to but not including 1. */
export type Random = () => number;

export const GOLDEN = 0x9e3779b9;

export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** Quick, and the same for a seed everywhere. It is for scenery and simulations: a real game's dice come from the engine. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + GOLDEN) | 0;
    return scramble(state) / 2 ** 32;
  };
}
