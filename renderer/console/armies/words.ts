import type { Faction } from '#shared/battle/factions';
import type { Outcome } from '#shared/battle/model';
import { factions } from '../../ui/factions.svelte';

export const armyName = ({ named, name, whose }: Faction): string => (named ? name : `${whose} army`);

export function outcomeWords(outcome: Outcome | null): string {
  if (outcome === null) return 'In play';
  return outcome === 'draw' ? 'Drawn' : `${factions[outcome].name} won`;
}
