import { historyOf, isAction, sinceLastAction, type BattleGame } from './history';

/** Why the computer took the action that the table is looking at, if it was the computer's. */
export function reasonShown(game: BattleGame, step: number): string | null {
  const underWay = step === game.timeline.cursor ? game.underWay : null;
  const action =
    underWay?.command.do === 'attack' ? underWay : sinceLastAction(historyOf(game, step)).find(isAction)?.entry;
  return action?.computer?.why ? action.computer.why : null;
}
