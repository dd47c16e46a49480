export const DICE = [4, 6, 8, 10, 12, 20] as const;

/** A die, by its number of sides. */
export type Die = (typeof DICE)[number];

/** Two dice, of which the Higher or the Lower is kept, or both are Added. */
export interface DicePair {
  dice: [Die, Die];
  keep: 'H' | 'L' | 'A';
}

export const facesOf = (die: Die): number[] => Array.from({ length: die }, (_, index) => index + 1);

export const hasFace = (die: Die, face: unknown): face is number =>
  typeof face === 'number' && Number.isInteger(face) && face >= 1 && face <= die;

export function kept(keep: DicePair['keep'], [first, second]: readonly [number, number]): number {
  if (keep === 'A') return first + second;
  return keep === 'H' ? Math.max(first, second) : Math.min(first, second);
}

/** Reads "d6", "D6" or "1d6". */
export function parseDie(text: string): Die | null {
  const sides = Number(/^1?d(\d+)$/i.exec(text.trim())?.[1]);
  return DICE.find((die) => die === sides) ?? null;
}

/** Reads "2d6H" or "d6+d8A", in either case and with any spacing. */
export function parseDicePair(text: string): DicePair | null {
  const [, both, first = both, second = both, letter] =
    /^(?:2(D\d+)|(1?D\d+)\+(1?D\d+))([HLA])$/.exec(text.replace(/\s/g, '').toUpperCase()) ?? [];
  const a = parseDie(first ?? '');
  const b = parseDie(second ?? '');
  const keep = (['H', 'L', 'A'] as const).find((candidate) => candidate === letter);
  return a && b && keep ? { dice: [a, b], keep } : null;
}

export function formatDicePair({ dice: [first, second], keep }: DicePair): string {
  return first === second ? `2d${first}${keep}` : `d${first}+d${second}${keep}`;
}
