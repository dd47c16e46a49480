import { isAction, sinceLastAction, type History } from './history';

/** Why the computer took the action that the table is looking at, if it was the computer's. */
export function reasonShown(history: History): string | null {
  const { underWay } = history;
  const action = underWay?.command.do === 'attack' ? underWay : sinceLastAction(history).find(isAction)?.entry;
  return action?.computer?.why ? action.computer.why : null;
}
