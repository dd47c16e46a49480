import { z } from 'zod';
import { fileId, gameSummary, type GameMetadata, type GameSummary } from '#shared/campaign/model';
import { playedOrder } from '#shared/campaign/order';
import { AS_PUBLIC } from '#shared/game/viewer';
import { messageOf } from '#shared/result';
import type { LoadedGame } from '../games/loaded-game';
import { faultIn, type Fault, type Read } from './fault';
import type { Fields, FileKind } from './format';
import { gameFileKind } from './game-file';
import { gameFile, gamesFolder, previousFile, summariesFile } from './layout';
import { copyAside, moveAside } from './set-aside';
import type { Store } from './store';

export interface SavedGame {
  campaign: string;
  id: string;
  metadata: GameMetadata;
  loaded: LoadedGame;
}

export function fieldsOfGame({ metadata, loaded }: SavedGame): Fields {
  const { cursor, ...record } = loaded.game.record;
  // The cursor goes early, so that a file that is cut short still tells how far play had got.
  return { ...metadata, cursor, ...record };
}

export function saveGame(store: Store, game: SavedGame): void {
  store.write(gameFile(game.campaign, game.id), fieldsOfGame(game));
}

/** With `from`, it reads that copy of the game's file instead. */
export async function readGame(
  store: Store,
  campaign: string,
  id: string,
  from = gameFile(campaign, id),
): Promise<Read<SavedGame>> {
  const read = await store.read(gameFileKind(store.games), from);
  if (!read.ok) return read;
  return read.value ? { ok: true, value: { campaign, id, ...read.value } } : faultIn(store.root, from, 'missing');
}

const summaries = z.object({ games: z.array(z.object({ stamp: z.string(), summary: gameSummary })) });

/** Format 1's say nothing of the ledger, so none is fresh. They still tell which games there should be. */
const staleSummaries = ({ games }: Fields): Fields => ({
  games: z
    .array(z.object({ summary: z.looseObject({}) }))
    .parse(games)
    .map(({ summary }) => ({ stamp: '', summary: { ...summary, cursor: 0, steps: 0, ending: null } })),
});

const SUMMARIES: FileKind<z.infer<typeof summaries>> = { schema: summaries, migrations: { 2: staleSummaries } };

export function summaryOf({ id, metadata: { recipe, ...metadata }, loaded }: SavedGame): GameSummary {
  const { state, timeline } = loaded.game;
  const ending = loaded.kind.campaign?.ending?.(state) ?? null;
  return {
    ...metadata,
    id,
    standing: loaded.standing(),
    cursor: timeline.cursor,
    steps: timeline.entries.length,
    ending,
  };
}

/** A game that cannot be opened, with what the journal last knew of it. */
export type GameFault = Fault & { id: string; known: GameSummary | undefined };

export interface GameList {
  games: GameSummary[];
  faults: GameFault[];
  /** What there is to tell about the list of summaries itself. */
  remark: string | null;
}

async function readSummaries(store: Store, campaign: string) {
  const read = await store.read(SUMMARIES, summariesFile(campaign));
  if (read.ok) return { cached: read.value?.games ?? [], writable: true, remark: null };
  const kept = read.cause === 'damaged' && (await copyAside(store.root, read.path).catch(() => null));
  const done = kept ? `It is kept as ${kept}.` : 'It has been left as it is.';
  const remark = `${read.error} ${done} The journal was rebuilt from the games, and nothing is lost.`;
  return { cached: [], writable: Boolean(kept), remark };
}

/**
 * A campaign's games, last played first. The games' own files are the truth: the list of summaries only spares
 * reading those that have not changed and are not `suspect`, and is rebuilt whenever it is missing, damaged or behind.
 */
export async function listGames(store: Store, campaign: string, suspect?: ReadonlySet<string>): Promise<GameList> {
  const { cached, writable, remark } = await readSummaries(store, campaign);
  const known = new Map(cached.map((entry) => [entry.summary.id, entry]));
  const faults: GameFault[] = [];
  const files = await store.list(gamesFolder(campaign)).catch((error: unknown) => {
    faults.push({
      ...faultIn(store.root, gamesFolder(campaign), 'locked', messageOf(error)),
      id: '',
      known: undefined,
    });
    return [];
  });
  // A game that has left only its previous save or its summary behind is missing.
  const named = files.flatMap((file) => /^(.*)\.json(\.prev)?$/.exec(file)?.[1] ?? []);
  const ids = [...new Set([...named, ...known.keys()])].filter((id) => known.has(id) || fileId.safeParse(id).success);

  const games: GameSummary[] = [];
  const entries = await Promise.all(
    ids.map(async (id) => {
      const stamp = await store.stamp(gameFile(campaign, id));
      const entry = known.get(id);
      const fresh = entry?.stamp === stamp && entry.summary.publicTitle !== undefined && !suspect?.has(id);
      const read: Read<GameSummary> = fresh ? { ok: true, value: entry.summary } : await summarise(store, campaign, id);
      if (!read.ok) {
        faults.push({ ...read, id, known: entry?.summary });
        return entry;
      }
      games.push(read.value);
      return fresh || stamp === null ? entry : { stamp, summary: read.value };
    }),
  );
  const kept = entries.filter((entry) => entry !== undefined);
  if (writable && (remark !== null || kept.some((entry) => entry !== known.get(entry.summary.id)))) {
    store.write(summariesFile(campaign), { games: kept });
  }
  return {
    games: games.sort((a, b) => playedOrder(b) - playedOrder(a) || a.id.localeCompare(b.id)),
    faults: faults.sort((a, b) => a.id.localeCompare(b.id)),
    remark,
  };
}

/** The games that the journal last listed, whether or not their files are still there. It writes nothing. */
export async function listedGames(store: Store, campaign: string): Promise<string[]> {
  const read = await store.read(SUMMARIES, summariesFile(campaign));
  return (read.ok ? read.value?.games.map(({ summary }) => summary.id) : null) ?? [];
}

async function summarise(store: Store, campaign: string, id: string): Promise<Read<GameSummary>> {
  const game = await readGame(store, campaign, id);
  if (!game.ok) return game;
  const { metadata, loaded } = game.value;
  const publicTitle = loaded.view(AS_PUBLIC, Infinity).titleFor(metadata.title);
  return { ok: true, value: { ...summaryOf(game.value), publicTitle } };
}

/** Takes a game out of its campaign, so that it is not reported as missing, and says where its file is kept. */
export async function setGameAside(store: Store, campaign: string, id: string): Promise<string | null> {
  await store.flush();
  await moveAside(store.root, previousFile(gameFile(campaign, id)));
  const kept = await moveAside(store.root, gameFile(campaign, id));
  const { cached, writable } = await readSummaries(store, campaign);
  if (writable) store.write(summariesFile(campaign), { games: cached.filter(({ summary }) => summary.id !== id) });
  return kept;
}
