import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listCampaigns, saveCampaign } from '../campaigns';
import { listGames } from '../games';
import { temporaryFolder } from '../testing/folder';
import { exportCampaign } from './export';
import { LIMITS, NO_LIBRARY } from './format';
import { importCampaign } from './import';
import { contentsOf, randomCampaign } from './testing/campaigns';

async function twoMachines(seed = 1, shape = {}) {
  const [here, there] = [temporaryFolder(), temporaryFolder()];
  const store = here.store();
  const id = await randomCampaign(store, seed, shape);
  return { here, there, store, id, file: join(here.root, 'out.sorcampaign') };
}

test('export then import gives an equal campaign', { timeout: 120_000 }, async () => {
  const shapes = fc.record({ games: fc.nat(5), pictures: fc.nat(3), steps: fc.nat(120) });
  const kinds = new Set();
  const isEqual = async (seed, shape) => {
    const { here, there, store, id, file } = await twoMachines(seed, shape);
    const counts = { games: shape.games, pictures: shape.pictures };
    expect(await exportCampaign(store, id, file)).toEqual({ file, ...counts, library: NO_LIBRARY, problems: [] });
    expect(await importCampaign(there.store(), file)).toMatchObject({ id, isCopy: false, ...counts });
    const arrived = contentsOf(there.root, 'campaigns');
    expect(arrived).toEqual(contentsOf(here.root, 'campaigns'));
    expect(await listGames(there.store(), id)).toEqual({ ...(await listGames(store, id)), faults: [] });
    for (const { kind, entries } of Object.values(arrived)) if (entries?.length > 10) kinds.add(kind);
  };
  await fc.assert(fc.asyncProperty(fc.noShrink(fc.integer()), fc.noBias(shapes), isEqual), { numRuns: 20, seed: 4 });
  expect(kinds).toEqual(new Set(['battle', 'scuffle']));
});

test('changes that could not be saved are exported', async () => {
  const { here, there, store, id, file } = await twoMachines();
  const [campaign] = (await listCampaigns(store)).campaigns;
  here.put(join('campaigns', id, 'campaign.json.tmp', 'in-the-way'), '');
  saveCampaign(store, { ...campaign, name: 'Only in memory' });
  await store.flush();
  expect(store.status.is).toBe('failed');
  await exportCampaign(store, id, file);
  expect((await importCampaign(there.store(), file)).name).toBe('Only in memory');
  here.remove(join('campaigns', id, 'campaign.json.tmp'));
});

test('a damaged game and a damaged picture are named at export, and again at import', async () => {
  const { here, there, store, id, file } = await twoMachines();
  const picture = Object.keys(contentsOf(here.root, 'campaigns', id)).find((path) => path.endsWith('.webp'));
  here.put(join('campaigns', id, 'games', 'game-0.json'), '{"format":1,"ki');
  here.put(join('campaigns', id, picture), 'RIFF');
  expect(await exportCampaign(store, id, file)).toMatchObject({
    games: 1,
    pictures: 0,
    problems: [expect.stringMatching(/game-0\.json cannot be read/), expect.stringMatching(/\.webp is damaged/)],
  });
  expect((await importCampaign(there.store(), file)).leftOut).toEqual(['games/game-0.json', picture]);
});

test('a picture that a game uses is reported if it has gone', async () => {
  const { here, store, id, file } = await twoMachines();
  here.remove(join('campaigns', id, 'assets'));
  expect((await exportCampaign(store, id, file)).problems).toEqual([expect.stringMatching(/\.webp is missing/)]);
});

test('a game whose file has vanished is reported', async () => {
  const { here, store, id, file } = await twoMachines();
  await listGames(store, id);
  here.remove(join('campaigns', id, 'games', 'game-0.json'));
  expect((await exportCampaign(store, id, file)).problems).toEqual([expect.stringMatching(/game-0\.json.*missing/)]);
});

test('no file is written that import would refuse as too large', async () => {
  const { store, id, file } = await twoMachines();
  await expect(exportCampaign(store, id, file, { limits: { ...LIMITS, entries: 4 } })).rejects.toThrow(
    /too large.*limit of 4/,
  );
  expect(existsSync(file)).toBe(false);
});

test('a place that cannot be written to is named', async () => {
  const { here, store, id } = await twoMachines();
  const file = join(here.put('taken', ''), 'out.sorcampaign');
  await expect(exportCampaign(store, id, file)).rejects.toThrow(/out\.sorcampaign cannot be written: .*another place/);
});
