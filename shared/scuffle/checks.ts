import type { Resolve } from './commands';
import type { Facing, Scuffle } from './model';
import { isReached } from './terms';

/** A turn with nothing decided yet. */
export const newTurn = (hero: string, facing: Facing): Resolve => ({
  do: 'resolve',
  hero,
  response: null,
  facing,
  steps: [],
  modifier: 0,
  spentOn: null,
  edits: {},
});

/** A check in a scene. It is for the goal last worked on, or else the first in sight that is still to be reached. */
export function checkBy({ goals, last }: Scuffle, hero: string): Resolve {
  const open = goals.filter((goal) => !goal.hidden && !isReached(goal));
  const goal = open.find(({ id }) => id === last?.towards?.goal) ?? open[0];
  return { ...newTurn(hero, null), goal: goal?.id ?? null };
}
