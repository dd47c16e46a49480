import { scramble } from '#shared/random';

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index));
  return hash | 0;
}
