import type { Outcome } from '#shared/battle/model';
import { SIDE_NAMES, type Side } from '#shared/battle/terms';

export const armyName = (names: Record<Side, string>, side: Side): string =>
  names[side] || `${SIDE_NAMES[side]}’s army`;

export function outcomeWords(outcome: Outcome | null): string {
  if (outcome === null) return 'In play';
  return outcome === 'draw' ? 'Drawn' : `${SIDE_NAMES[outcome]} won`;
}
