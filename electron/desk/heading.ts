import { nightOf } from '#shared/campaign/journal';
import { gameHeading, type GameHeading } from '#shared/campaign/model';
import type { Intent } from '#shared/game/intent';
import type { SavedGame } from '../saves/games';

export function newHeading(given: Pick<GameHeading, 'kind' | 'title'> & Partial<GameHeading>): GameHeading {
  const now = new Date().toISOString();
  return gameHeading.parse({ ...given, createdAt: now, playedAt: now });
}

/** A game's heading after an action that began at `step`. Undo and redo alone do not move an old game into tonight. */
export function playedNow({ heading }: SavedGame, intent: Intent<unknown>, step: number): GameHeading {
  const at = new Date().toISOString();
  const isTonight = (moment: string | undefined): boolean => moment !== undefined && nightOf(moment) === nightOf(at);
  if ((intent.do === 'undo' || intent.do === 'redo') && !isTonight(heading.playedAt)) return heading;
  const nights = isTonight(heading.nights.at(-1)?.at) ? heading.nights : [...heading.nights, { at, step }];
  return { ...heading, playedAt: at, nights };
}
