import type { ResultView, TableView } from '#shared/projector';
import type { ScuffleTableView } from '#shared/scuffle/views';
import { isolate } from '#shared/words';

/** Null unless the view is of a game that is over. */
export function resultOf(view: TableView): ResultView | null {
  const { title } = view;
  if (view.kind === 'battle' && view.result) return { kind: 'result', title, battle: view.result, sides: view.sides };
  if (view.kind === 'scuffle' && view.ending)
    return { kind: 'result', title, scuffle: view.ending, heroes: view.heroes };
  return null;
}

/** A scuffle has no briefing of its own, so one is drafted from what the players can already see. */
export function scuffleBriefing({ heroes, opponents, threats }: ScuffleTableView): string {
  const lists = { 'The crew': heroes, 'Up against': opponents, 'Watch out for': threats };
  return Object.entries(lists)
    .filter(([, list]) => list.length > 0)
    .map(([heading, list]) => `${heading}: ${list.map(({ name }) => isolate(name)).join(', ')}.`)
    .join('\n');
}
