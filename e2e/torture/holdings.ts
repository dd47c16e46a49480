import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { readLibraryFile } from '../../electron/library/files';
import { listCampaigns } from '../../electron/storage/campaigns';
import { listGames, readGame } from '../../electron/storage/games';
import { fileIn, isWork, THE_LIBRARY, workOf } from '../../electron/storage/layout';
import { gameName } from '../../electron/storage/points/point';
import type { Store } from '../../electron/storage/store';

/** A digest of each file of a campaign, or of the library, by its name. */
type Holding = Record<string, string>;

const inOrder = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const digest = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value, inOrder)).digest('hex').slice(0, 16);

/** All that a file holds, but for a campaign's name, which an import changes. */
export const digestOfFile = ({ format, name, ...saved }: Record<string, unknown>) => digest(saved);

async function holdingOf(store: Store, owner: string, names: string[]) {
  const holding: Holding = {};
  for (const name of names) {
    const read = await store.read({ schema: z.looseObject({}) }, fileIn(owner, name));
    holding[name] = digestOfFile(read.value);
  }
  return holding;
}

/** The library and every campaign, read in full. Any fault is a failure. */
export async function holdingsIn(store: Store) {
  const names = await store.list(fileIn(THE_LIBRARY, ''));
  for (const folder of workOf(THE_LIBRARY).folders) {
    names.push(...(await store.list(fileIn(THE_LIBRARY, folder))).map((name) => `${folder}/${name}`));
  }
  for (const name of names.filter(isWork)) assert.equal((await readLibraryFile(store, name)).error, undefined);
  const holdings = new Map([[THE_LIBRARY, await holdingOf(store, THE_LIBRARY, names.filter(isWork))]]);

  const { campaigns, faults } = await listCampaigns(store);
  assert.deepEqual(faults, []);
  for (const { id } of campaigns) {
    const { games, faults, remark } = await listGames(store, id);
    assert.deepEqual([faults, remark], [[], null]);
    for (const game of games) assert.equal((await readGame(store, id, game.id)).error, undefined);
    holdings.set(id, await holdingOf(store, id, ['campaign.json', ...games.map((game) => gameName(game.id))]));
  }
  return holdings;
}

/** What the screens work out from the open campaign's files and the library's: crew, Heat, notes, armies, opponents. */
export async function digestOfScreens(ask) {
  const { party, campaign } = await ask('home');
  const { crew, heat, mission } = party;
  const { opponents } = await ask('scuffle.shelf');
  return digest([crew, heat, mission, campaign.notes, campaign.nextTime, await ask('armies.open'), opponents]);
}
