import { nightOf } from '#shared/campaign/journal';
import { gameMetadata, type GameMetadata } from '#shared/campaign/model';
import type { Intent } from '#shared/game/intent';
import type { SavedGame } from '../storage/games';

export function newMetadata(given: Pick<GameMetadata, 'kind' | 'title'> & Partial<GameMetadata>): GameMetadata {
  const now = new Date().toISOString();
  return gameMetadata.parse({ ...given, createdAt: now, playedAt: now });
}

/** A game's heading after an action that began at `step`. Undo and redo alone do not move an old game into tonight. */
export function playedNow({ metadata }: SavedGame, intent: Intent<unknown>, step: number): GameMetadata {
  const at = new Date().toISOString();
  const isTonight = (moment: string | undefined): boolean => moment !== undefined && nightOf(moment) === nightOf(at);
  if ((intent.do === 'undo' || intent.do === 'redo') && !isTonight(metadata.playedAt)) return metadata;
  const nights = isTonight(metadata.nights.at(-1)?.at) ? metadata.nights : [...metadata.nights, { at, step }];
  return { ...metadata, playedAt: at, nights };
}
