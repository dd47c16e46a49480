import { join } from 'node:path';
import { z } from 'zod';
import { fileId, gameHeading, gameSummary, type GameHeading, type GameSummary } from '#shared/campaign/model';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { describeIssues } from '#shared/schemas';
import { loadPlayable, type AnyPlayable } from '../rules/kinds';
import { gameFile, gamesFolder, summariesFile } from './layout';
import type { Store } from './store';

export interface SavedGame {
  campaign: string;
  id: string;
  heading: GameHeading;
  playable: AnyPlayable;
}

export function saveGame(store: Store, { campaign, id, heading, playable }: SavedGame): void {
  store.write(gameFile(campaign, id), { ...heading, ...playable.game.record });
}

export async function readGame(store: Store, campaign: string, id: string): Promise<Result<SavedGame>> {
  const path = gameFile(campaign, id);
  const read = await store.read(path, gameHeading.loose());
  if (!read.ok) return read;
  if (!read.value) return fail(`${join(store.root, path)} is missing.`);
  try {
    const heading = gameHeading.parse(read.value);
    const playable = loadPlayable(heading.kind, read.value);
    // No schema can tell that an event names a unit that is not there. Better to find out here than on the home screen.
    playable.play();
    return ok({ campaign, id, heading, playable });
  } catch (error) {
    const why = error instanceof z.ZodError ? `${describeIssues(error)}.` : messageOf(error);
    return fail(`${join(store.root, path)} cannot be read: ${why}`);
  }
}

const summaries = z.object({ games: z.array(z.object({ stamp: z.string(), summary: gameSummary })) });

/**
 * A campaign's games, last played first. The games' own files are the truth: the list of summaries only spares
 * reading those that have not changed, and is rebuilt whenever it is missing, damaged or behind.
 */
export async function listGames(store: Store, campaign: string): Promise<{ games: GameSummary[]; problems: string[] }> {
  const cached = await store.read(summariesFile(campaign), summaries);
  const known = new Map((cached.ok ? cached.value?.games : null)?.map((entry) => [entry.summary.id, entry]));
  const ids = (await store.list(gamesFolder(campaign)))
    .flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? [])
    .filter((id) => fileId.safeParse(id).success);

  const problems: string[] = [];
  const entries = await Promise.all(
    ids.map(async (id) => {
      const stamp = await store.stamp(gameFile(campaign, id));
      const entry = known.get(id);
      if (entry?.stamp === stamp) return [entry];
      const game = await readGame(store, campaign, id);
      if (game.ok) return [{ stamp, summary: { ...game.value.heading, id, standing: game.value.playable.standing() } }];
      problems.push(game.error);
      return [];
    }),
  );
  const stamped = entries.flat().filter(({ stamp }) => stamp !== null);
  if (stamped.some((entry) => entry !== known.get(entry.summary.id)))
    store.write(summariesFile(campaign), { games: stamped });
  const games = entries.flat().map(({ summary }) => summary);
  return { games: games.sort((a, b) => b.playedAt.localeCompare(a.playedAt)), problems };
}
