import { SIDES } from '#shared/battle/terms';
import type { Intent } from '#shared/game/intent';
import type { Proxy } from '#shared/game/record';
import type { Verdict } from '#shared/game/refusal';
import type { SavedGame } from '../saves/games';

/**
 * Acts on a game. Against the computer, undo goes back to a person's last decision and redo goes on to the next.
 * When the computer has both sides there may be none for the whole battle, so each of its steps is one.
 */
export function actAcrossComputer(
  { heading, playable }: SavedGame,
  intent: Intent<unknown>,
  proxy?: Proxy,
): Verdict<unknown> {
  const { game } = playable;
  const [seat, other] = SIDES.filter((side) => heading.computer?.levels[side]);
  const skips = (whose: string | undefined): boolean => whose !== undefined && whose === seat && !other;
  let taken = game.undoesFor;
  const verdict = playable.act(intent, proxy);
  while (intent.do === 'undo' && skips(taken) && game.canUndo) {
    taken = game.undoesFor;
    playable.act(intent);
  }
  while (intent.do === 'redo' && skips(game.redoesFor)) playable.act(intent);
  return verdict;
}
