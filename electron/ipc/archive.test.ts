import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCampaign } from '../storage/archive/export';
import { contentsOf, randomCampaign } from '../storage/archive/testing/campaigns';
import { temporaryFolder } from '../storage/testing/folder';
import { requestsOn } from './testing/requests';

async function open(name = 'Tolliver') {
  const folder = temporaryFolder();
  const store = folder.store();
  const id = await randomCampaign(store, 1, { name });
  const { session, handlers } = await requestsOn(store);
  return { folder, store, id, session, handlers };
}

test('a duplicate has the same games and pictures, and even the longest name has room to say that it is one', async () => {
  const { folder, id, handlers } = await open('x'.repeat(200));
  const { campaign } = (await handlers['campaign.duplicate']({})).home;
  expect(campaign.name).toBe(`${'x'.repeat(193)} (copy)`);
  for (const part of ['games', 'assets']) {
    expect(contentsOf(folder.root, 'campaigns', campaign.id, part)).toEqual(
      contentsOf(folder.root, 'campaigns', id, part),
    );
  }
});

test('a change that is still queued goes to the trash with its campaign, and comes back with it', async () => {
  const { folder, store, id, session, handlers } = await open();
  session.campaign.update({ nextTime: 'The egg hatches' });
  const { key, home } = await handlers['campaign.delete']({});
  await store.flush();
  expect(home.campaign).toBeNull();
  expect(readdirSync(join(folder.root, 'campaigns'))).toEqual([]);
  expect((await handlers['trash.bring-back']({ key })).campaign).toMatchObject({ id, nextTime: 'The egg hatches' });
});

test('a campaign is not deleted while changes cannot be saved', async () => {
  const { folder, id, session, handlers } = await open();
  folder.put(join('campaigns', id, 'campaign.json.tmp', 'in-the-way'), '');
  session.campaign.update({ nextTime: 'Only in memory' });
  await expect(handlers['campaign.delete']({})).rejects.toThrow(/not deleted: the latest changes are not saved/);
  expect((await handlers.home()).campaign.nextTime).toBe('Only in memory');
  folder.remove(join('campaigns', id, 'campaign.json.tmp'));
});

test('a campaign comes back from the trash beside its own import', async () => {
  const { folder, store, id, handlers } = await open();
  const { file } = await exportCampaign(store, id, join(folder.root, 'kept.sorcampaign'));
  const { key } = await handlers['campaign.delete']({});
  await handlers['campaign.import']({ file });
  const home = await handlers['trash.bring-back']({ key });
  expect(home.campaigns.map(({ name }) => name).sort()).toEqual(['Tolliver', 'Tolliver (copy)']);
  expect(home.campaign.games).toHaveLength(2);
});

test('emptying the trash erases only what was confirmed', async () => {
  const { folder, handlers } = await open();
  await handlers['campaign.duplicate']({});
  const { key } = await handlers['campaign.delete']({});
  await handlers['campaign.delete']({});
  await handlers['trash.empty']({ keys: [key] });
  expect((await handlers['campaign.list']({})).trash).toMatchObject([{ name: 'Tolliver' }]);
  expect(Object.keys(contentsOf(folder.root)).filter((path) => path.includes(key))).toEqual([]);
});

test('an archived campaign stays shut at the next start', async () => {
  const { folder, store, handlers } = await open();
  await handlers['campaign.archive']({});
  await store.flush();
  const { session, ask } = await requestsOn(folder.store());
  const { campaigns } = await ask('campaign.list');
  expect(campaigns).toMatchObject([{ name: 'Tolliver', archived: true }]);
  expect(session.campaign).toBeNull();
});
