import type { Campaign, GameMetadata } from '#shared/campaign/model';
import type { LoadedGame } from '../loaded-game';
import { scuffleKind } from './kind';

/** A scuffle or a scene as it began, to be played again. Null for any other game, single checks and the example. */
export function asPrepared({
  id,
  loaded,
  metadata: { title },
}: {
  id: string;
  loaded: LoadedGame;
  metadata: GameMetadata;
}): Campaign['prepared'][number] | null {
  const start = loaded.as(scuffleKind)?.timeline.start;
  if (!start?.carries || start.mode === 'checks') return null;
  const { mode, note, backdrop, board, opponents, threats, goals, characters, map, markers } = start;
  return { id, scene: { mode, title, note, backdrop, board, opponents, threats, goals, characters, map, markers } };
}
