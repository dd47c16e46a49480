// A note that is being typed in a game is saved beside the timeline, so that a crash loses none of it and its pauses
// make no steps. It becomes one step when the referee leaves the field, or else when the game is next opened.
import type { GameMetadata } from '#shared/campaign/model';
import { isSame } from '#shared/difference';
import { LoadedGame } from '../games/loaded-game';

export const withoutTyping = ({ typing, ...metadata }: GameMetadata): GameMetadata => metadata;

/** Whether a saved command is an aside that the game still accepts, and that would change something. */
export function isWorthAStep({ kind, game }: LoadedGame, typing: unknown): boolean {
  const { success, data: command } = kind.schemas.command.safeParse(typing);
  if (!success || !kind.rules.isAside(command)) return false;
  const trial = new LoadedGame(kind, game.record);
  trial.act({ do: 'submit', command });
  return !isSame(trial.game.state, game.state);
}
