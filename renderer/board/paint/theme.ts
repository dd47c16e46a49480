import type { Tone } from '../marks';

const known = new Map<string, string>();

/** A design token's value. A canvas cannot use `var()`. */
export function theme(name: string): string {
  let value = known.get(name);
  if (!value) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    known.set(name, value);
  }
  return value;
}

export const toneColour = (tone: Tone): string => theme(tone === 'plain' ? 'paper' : tone);
