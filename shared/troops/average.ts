import { facesOf, kept, type DicePair } from '../dice';

export function averageRoll({ dice: [first, second], keep }: DicePair): number {
  const results = facesOf(first).flatMap((a) => facesOf(second).map((b) => kept(keep, [a, b])));
  return results.reduce((sum, result) => sum + result, 0) / results.length;
}
