import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { picturesIn } from '#shared/pictures';
import { fail, ok, type Result } from '#shared/result';
import { CAMPAIGN_FILE } from '../campaigns';
import { listedGames, readGame } from '../games';
import { campaignFile, CAMPAIGNS, LIBRARY_PICTURES } from '../layout';
import { readPicture } from '../pictures';
import type { Store } from '../store';
import { CAMPAIGN, isWholePicture, jsonBytes, roleOf, type Files } from './format';

export interface Gathered {
  files: Files;
  leftOut: { path: string; why: string }[];
}

/** The file as it is saved, in its own format, and not as a schema would fill it in or strip it. */
async function savedJson(store: Store, path: string): Promise<Result<Uint8Array>> {
  const read = await store.read({ schema: z.looseObject({}) }, path);
  if (!read.ok) return read;
  return read.value ? ok(jsonBytes(read.value)) : fail(`${join(store.root, path)} is missing.`);
}

async function savedPicture(store: Store, folder: string, path: string): Promise<Result<Uint8Array>> {
  const file = join(store.root, folder, path);
  const bytes = await readFile(file).catch(() => readPicture(store, LIBRARY_PICTURES, basename(path)));
  if (!bytes) return fail(`The picture ${file} is missing or cannot be read.`);
  return isWholePicture(path, bytes) ? ok(bytes) : fail(`The picture ${file} is damaged.`);
}

/** A campaign's files as the store has them, with changes that have not reached the disk. */
export async function gatherCampaign(store: Store, id: string): Promise<Gathered> {
  const folder = join(CAMPAIGNS, id);
  const { files, leftOut }: Gathered = { files: new Map(), leftOut: [] };
  const keep = (path: string, read: Result<Uint8Array>): void => {
    if (read.ok) files.set(path, read.value);
    else leftOut.push({ path, why: read.error });
  };
  const pathsIn = async (part: string): Promise<string[]> =>
    (await store.list(join(folder, part))).map((name) => `${part}/${name}`).filter(roleOf);

  const checked = await store.read(CAMPAIGN_FILE, campaignFile(id));
  const saved = checked.ok ? await savedJson(store, campaignFile(id)) : checked;
  if (!saved.ok) throw new Error(saved.error);
  files.set(CAMPAIGN, saved.value);

  // A game whose file has vanished is known only to the journal.
  const listed = (await listedGames(store, id)).map((game) => `games/${game}.json`);
  for (const path of new Set([...(await pathsIn('games')), ...listed].sort())) {
    const game = await readGame(store, id, path.slice('games/'.length, -'.json'.length));
    keep(path, game.ok ? await savedJson(store, join(folder, path)) : game);
  }
  const used = [...files.values()].flatMap((bytes) => picturesIn(new TextDecoder().decode(bytes)));
  for (const path of new Set([...(await pathsIn('assets')), ...used.map((name) => `assets/${name}`)].sort())) {
    keep(path, await savedPicture(store, folder, path));
  }
  return { files, leftOut };
}
