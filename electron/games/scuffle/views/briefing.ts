import type { ScufflePublicView } from '#shared/scuffle/views';
import { isolate } from '#shared/words';

/** A scuffle has no briefing of its own, so one is drafted from what the players can already see. */
export function briefingOf({ heroes, opponents, threats }: ScufflePublicView): string {
  const lists = { 'The crew': heroes, 'Up against': opponents, 'Watch out for': threats };
  return Object.entries(lists)
    .filter(([, list]) => list.length > 0)
    .map(([heading, list]) => `${heading}: ${list.map(({ name }) => isolate(name)).join(', ')}.`)
    .join('\n');
}
