import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { fail, ok, type Result } from '#shared/result';
import { CAMPAIGN_FILE, readCampaign } from '../campaigns';
import { listedGames, readGame } from '../games';
import { fieldsOf, type Fields } from '../format';
import { campaignFile, CAMPAIGNS, LIBRARY_PICTURES } from '../layout';
import { otherVersionsOf } from '../other-versions';
import { readPicture } from '../pictures';
import { gameNamed, picturesMentioned } from '../points/point';
import type { Store } from '../store';
import { CAMPAIGN, isWholePicture, jsonBytes, otherVersionPath, roleOf, type Files } from './format';

export interface Gathered {
  files: Files;
  leftOut: { path: string; why: string }[];
}

/** The file as it is saved, in its own format, and not as a schema would fill it in or strip it. */
async function savedJson(store: Store, path: string, change = (saved: Fields) => saved): Promise<Result<Uint8Array>> {
  const read = await store.read({ schema: z.looseObject({}) }, path);
  if (!read.ok) return read;
  return read.value ? ok(jsonBytes(change(read.value))) : fail(`${join(store.root, path)} is missing.`);
}

async function savedPicture(store: Store, folder: string, path: string): Promise<Result<Uint8Array>> {
  const file = join(store.root, folder, path);
  const bytes = await readFile(file).catch(() => readPicture(store, LIBRARY_PICTURES, basename(path)));
  if (!bytes) return fail(`The picture ${file} is missing or cannot be read.`);
  return isWholePicture(path, bytes) ? ok(bytes) : fail(`The picture ${file} is damaged.`);
}

/** The handouts' undo history is all that is left of one that was removed. */
function withoutRemovedHandouts(campaign: Fields): Fields {
  if (campaign.histories === undefined) return campaign;
  const { handouts, ...histories } = fieldsOf(campaign.histories);
  return { ...campaign, histories };
}

/** A campaign's files as the store has them, with changes that have not reached the disk, and the pictures that they name. */
export async function gatherCampaign(store: Store, id: string, { isForOthers = false } = {}): Promise<Gathered> {
  const folder = join(CAMPAIGNS, id);
  const { files, leftOut }: Gathered = { files: new Map(), leftOut: [] };
  const keep = (path: string, read: Result<Uint8Array>): void => {
    if (read.ok) files.set(path, read.value);
    else leftOut.push({ path, why: read.error });
  };
  const trim = isForOthers ? withoutRemovedHandouts : undefined;

  const checked = await store.read(CAMPAIGN_FILE, campaignFile(id));
  const saved = checked.ok ? await savedJson(store, campaignFile(id), trim) : checked;
  if (!saved.ok) throw new Error(saved.error);
  files.set(CAMPAIGN, saved.value);

  // A game whose file has vanished is known only to the journal.
  const listed = (await listedGames(store, id)).map((game) => `games/${game}.json`);
  const there = (await store.list(join(folder, 'games')))
    .map((name) => `games/${name}`)
    .filter(gameNamed)
    .filter(roleOf);
  for (const path of new Set([...there, ...listed].sort())) {
    const game = await readGame(store, id, path.slice('games/'.length, -'.json'.length));
    keep(path, game.ok ? await savedJson(store, join(folder, path)) : game);
  }
  for (const [index, { name, of }] of (await otherVersionsOf(store, id)).entries()) {
    const [from, game] = [join(folder, name), gameNamed(of)];
    const read = game === undefined ? await readCampaign(store, id, from) : await readGame(store, id, game, from);
    keep(otherVersionPath(of, index + 1), read.ok ? await savedJson(store, from, trim) : read);
  }
  const used = [...files.values()].flatMap(picturesMentioned);
  for (const path of new Set(used.map((name) => `assets/${name}`).sort())) {
    keep(path, await savedPicture(store, folder, path));
  }
  return { files, leftOut };
}
