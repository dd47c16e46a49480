import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { requestsOn } from '../ipc/testing/requests';
import { sessionOn, webp } from '../session/testing/club';
import { playEveryFeature } from '../session/testing/every-feature';
import { LIBRARY_PICTURES, picturesFolder, ROSTERS, SCENARIOS } from '../storage/layout';
import { temporaryFolder } from '../storage/testing/folder';
import { askWhereToExport } from '../windows/dialogs';

vi.mock('../windows/dialogs');

async function machine() {
  const folder = temporaryFolder();
  return { folder, ...(await sessionOn(folder.store())) };
}

/** A campaign that uses a roster, a scenario and an opponent of the referee's own, and a library with more in it. */
async function furnished() {
  const folder = temporaryFolder();
  const { ask, store } = await requestsOn(folder.store());
  await playEveryFeature(ask);
  await ask('roster.create', { roster: { name: 'Unused roster', profiles: [] } });
  await ask('scenario.create', {});
  await store.idle();
  const club = await sessionOn(folder.store());
  const file = join(folder.root, 'out.sorcampaign');
  return { folder, ...club, file, campaign: club.session.campaign.saved.id };
}

const itemsIn = ({ folder }, part) =>
  readdirSync(join(folder.root, part))
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(folder.text(join(part, name))).item);

test('an export carries what its campaign uses of the library, and import neither overwrites nor doubles', async () => {
  const [here, there] = [await furnished(), await machine()];
  const { file } = here;
  const one = { scenarios: 1, rosters: 1, opponents: 1 };
  expect(await here.campaigns.exportTo(here.campaign, file, 'used')).toMatchObject({ library: one, problems: [] });
  const roster = itemsIn(here, ROSTERS).find(({ profiles }) => profiles.length > 0);
  const namesake = { name: roster.name, profiles: [] };
  await there.ask('roster.create', { roster: namesake });

  expect((await there.ask('campaign.import', { file })).imported.library).toEqual(one);
  expect((await there.ask('campaign.import', { file })).imported.library).toEqual({
    scenarios: 0,
    rosters: 0,
    opponents: 0,
  });
  expect(itemsIn(there, ROSTERS).sort((a, b) => a.name.length - b.name.length)).toEqual([
    namesake,
    { ...roster, name: `${roster.name} 2` },
  ]);
  expect(itemsIn(there, SCENARIOS)).toEqual(itemsIn(here, SCENARIOS).filter(({ table }) => table.picture));
  expect((await there.ask('scuffle.shelf')).opponents).toEqual((await here.ask('scuffle.shelf')).opponents);
  expect(await there.problems()).toEqual([]);
});

test('a handout that was removed does not go out in an export', async () => {
  const [here, there] = [await machine(), await machine()];
  const picture = await here.ask('picture.add', { webp: webp(1).toString('base64') });
  await here.ask('tv.keep-handout', { picture, name: 'The traitor' });
  await here.ask('tv.forget-handout', { picture });
  const { id } = here.session.campaign.saved;
  const { file, pictures } = await here.campaigns.exportTo(id, join(here.folder.root, 'out.sorcampaign'), 'used');
  await there.ask('campaign.import', { file });
  expect(pictures).toBe(0);
  expect(await there.store.list(picturesFolder(id))).toEqual([]);
  expect(JSON.stringify(there.session.campaign.saved)).not.toContain('traitor');
});

test('a scenario, roster or picture that is fresh from an import is missed, and comes back', async () => {
  const [here, there] = [await furnished(), await machine()];
  await there.ask('campaign.import', await here.campaigns.exportTo(here.campaign, here.file, 'used'));
  await there.store.idle();
  for (const [part, damaged] of [[SCENARIOS, '{"format":2,"it'], [SCENARIOS], [ROSTERS], [LIBRARY_PICTURES]]) {
    const path = join(part, readdirSync(join(there.folder.root, part))[0]);
    const sound = readFileSync(join(there.folder.root, path));
    if (damaged) there.folder.put(path, damaged);
    else there.folder.remove(path);

    const again = await sessionOn(there.folder.store());
    expect((await again.problems()).map(({ file }) => file)).toEqual([path]);
    await again.ask('recovery.repair', { file: path, remedy: 'Use the good copy' });
    expect([readFileSync(join(there.folder.root, path)), await again.problems()]).toEqual([sound, []]);
    await again.store.idle();
  }
});

test('a restore of the library does what its preview says, spares what came later, and can be undone', async () => {
  const { ask, store } = await machine();
  const names = async () => (await ask('roster.list')).rosters.slice(1).map(({ roster }) => roster.name);
  const id = await ask('roster.create', { roster: { name: 'Pirates', profiles: [] } });
  await store.idle();
  const point = { id: (await ask('points.list', { isLibrary: true })).points[0].id, isLibrary: true };
  await ask('roster.save', { id, roster: { name: 'Navy', profiles: [] } });
  await ask('roster.create', { roster: { name: 'Later', profiles: [] } });
  expect((await ask('points.preview', point)).changes).toMatchObject([{ what: 'The roster “Pirates”' }]);
  const { messages } = await ask('points.restore', point);
  expect(await names()).toEqual(['Later', 'Pirates']);
  await ask('points.restore', messages[0].undo);
  expect(await names()).toEqual(['Later', 'Navy']);
});

test('a rescue holds a new scenario that the disk refused, and every campaign that is not saved', async () => {
  const [here, there] = [await machine(), await machine()];
  for (const part of [SCENARIOS, 'campaigns']) here.folder.put(part, 'in the way');
  await here.ask('scenario.create', {});
  for (const name of ['First', 'Second']) here.session.createCampaign(name);
  await here.store.flush();
  expect(here.store.status.is).toBe('failed');
  vi.mocked(askWhereToExport).mockResolvedValue(join(there.folder.root, 'rescue.sorcampaign'));
  const arrived = [];
  for (const file of (await here.campaigns.rescue()).files)
    arrived.push((await there.ask('campaign.import', { file })).imported);
  expect(arrived).toMatchObject([{ name: 'Second', library: { scenarios: 1 } }, { name: 'First' }]);
  for (const part of [SCENARIOS, 'campaigns']) here.folder.remove(part);
});
