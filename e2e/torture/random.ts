import { createHash } from 'node:crypto';

/** Gives whole numbers below a bound, the same ones for the same seed. */
export function randomFrom(seed: number | string) {
  let drawn = 0;
  return (bound: number) => createHash('sha256').update(`${seed}:${drawn++}`).digest().readUInt32BE() % bound;
}
