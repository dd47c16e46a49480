// Text that is being typed in a game is saved beside the timeline, so that a crash loses none of it and its pauses
// make no steps. It becomes one step when the referee leaves the field, or else when the game is next opened.
import type { GameMetadata } from '#shared/campaign/model';
import type { Intent } from '#shared/game/intent';
import { isSame } from '#shared/same';
import { LoadedGame } from '../games/loaded-game';

export const withoutTyping = ({ typing, ...metadata }: GameMetadata): GameMetadata => metadata;

/**
 * What finishes the typing, and a copy of the game with that done. Null unless it is an aside that changes something,
 * or revises the command under way without finishing it.
 */
export function finishedTyping(
  { kind, game }: LoadedGame,
  { typing }: GameMetadata,
): { intent: Intent<unknown>; loaded: LoadedGame } | null {
  if (typing === undefined) return null;
  const { success, data: command } = kind.schemas.command.safeParse(typing);
  if (!success) return null;
  const { pending } = game.record;
  const intent = { do: 'submit' as const, command, waive: pending?.waived.map(({ id }) => id) ?? [] };
  const loaded = new LoadedGame(kind, game.record);
  loaded.act(intent);
  const isWorthIt = kind.rules.isAside(command)
    ? !isSame(loaded.game.state, game.state)
    : pending && loaded.game.timeline.cursor === game.timeline.cursor && !isSame(loaded.game.record.pending, pending);
  return isWorthIt ? { intent, loaded } : null;
}
