// Keeps undo from showing the players what was hidden before they saw a game: in preparing it, or in copying it.
import type { GameMetadata } from '#shared/campaign/model';
import type { Intent } from '#shared/game/intent';
import type { Entry } from '#shared/game/record';
import { LoadedGame } from '../games/loaded-game';
import type { SavedGame } from '../storage/games';

/** Where the game stood before an intent. */
interface Before {
  step: number;
  entries: readonly Entry<unknown, unknown>[];
}

/** Whether an undo took the game off the TV, and nothing new has been done to it since. */
export const wasTakenOff = ({ unseen, preparedSteps = 0 }: GameMetadata): boolean => unseen && preparedSteps > 0;

/** Whether the intent that was just carried out went back into the prepared steps, to before something was hidden. */
export function exposedSecret({ metadata, loaded }: SavedGame, intent: Intent<unknown>, before: Before): boolean {
  const { unseen, preparedSteps = 0 } = metadata;
  const { cursor } = loaded.game.timeline;
  if (intent.do !== 'undo' || unseen || cursor >= Math.min(before.step, preparedSteps)) return false;
  const earlier = { ...loaded.game.record, entries: before.entries, cursor: before.step, pending: null };
  return new LoadedGame(loaded.kind, earlier).exposesSecretAt(cursor);
}

/** The changes to a game's metadata after an intent that exposed nothing. */
export function preparationAfter(
  { metadata, loaded }: SavedGame,
  intent: Intent<unknown>,
  before: Before,
): Partial<GameMetadata> {
  const { unseen, preparedSteps } = metadata;
  if (!preparedSteps || intent.do === 'undo') return {};
  const { cursor, next } = loaded.game.timeline;
  if (intent.do === 'redo') return cursor >= preparedSteps ? { unseen: false } : {};
  // For as long as the undone steps can be redone, they are still the prepared ones.
  if (next) return {};
  return { preparedSteps: unseen ? 0 : Math.min(preparedSteps, before.step) };
}
