import type { ScufflePublicView } from '#shared/scuffle/views';
import { isolate } from '#shared/words';

/** A scuffle has no briefing of its own, so one is drafted from what the players can already see. */
export function briefingOf({ heroes, scene, opponents, threats, goals }: ScufflePublicView): string {
  const lists = {
    'The crew': heroes,
    With: scene?.characters ?? [],
    'Up against': opponents,
    'Watch out for': threats,
    'To do': goals,
  };
  return Object.entries(lists)
    .filter(([, list]) => list.length > 0)
    .map(([heading, list]) => `${heading}: ${list.map(({ name }) => isolate(name)).join(', ')}.`)
    .join('\n');
}
