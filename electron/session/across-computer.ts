import type { Actor } from '#shared/game/actor';
import type { Intent } from '#shared/game/intent';
import type { Verdict } from '#shared/game/refusal';
import type { SavedGame } from '../storage/games';

/**
 * Acts on a game. Against the computer, undo goes back to a person's last decision and redo goes on to the next.
 * When the computer has both sides there may be none for the whole battle, so each of its steps is one.
 */
export function actAcrossComputer(
  { metadata, loaded }: SavedGame,
  intent: Intent<unknown>,
  actor: Actor,
): Verdict<unknown> {
  const { game } = loaded;
  const [seat, other] = Object.entries(metadata.computer?.levels ?? {}).flatMap(([each, level]) =>
    level ? [each] : [],
  );
  const skips = (whose: string | undefined): boolean => whose !== undefined && whose === seat && !other;
  let taken = game.undoesFor;
  const verdict = loaded.act(intent, actor.is === 'computer' ? { seat: actor.seat, why: actor.why } : undefined);
  while (intent.do === 'undo' && intent.to === undefined && skips(taken) && game.canUndo) {
    taken = game.undoesFor;
    loaded.act(intent);
  }
  while (intent.do === 'redo' && skips(game.redoesFor)) loaded.act(intent);
  return verdict;
}
