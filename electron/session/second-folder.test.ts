import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../storage/testing/folder';
import { sessionOn } from './testing/club';

async function club() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 1, 20) });
  onTestFinished(() => vi.useRealTimers());
  const folder = temporaryFolder();
  const stick = join(temporaryFolder().root, 'stick');
  mkdirSync(stick);
  const services = await sessionOn(folder.store());
  const { id } = await services.ask('scuffle.example');
  async function playOn(day) {
    vi.setSystemTime(new Date(2026, 2, day, 20));
    await services.session.openGame(id);
    await services.play();
  }
  return { ...services, folder, stick, id, playOn };
}

test('it is offered once a campaign has had two nights, and not again once declined', async () => {
  const { ask, playOn } = await club();
  const offers = [];
  for (const day of [1, 1, 8])
    await playOn(day).then(async () => offers.push((await ask('second-folder.view')).isOffered));
  expect([...offers, (await ask('second-folder.stop')).isOffered]).toEqual([false, false, true, false]);
});

test('the last five nights are kept, each whole, and no other file is touched', async () => {
  const { ask, secondFolder, stick, id, playOn } = await club();
  writeFileSync(join(stick, 'My campaign 2020-01-01.sorcampaign'), 'Someone else’s');
  await ask('roster.create', { roster: { name: 'Unused', profiles: [] } });
  await secondFolder.use(stick);
  for (const day of [1, 2, 3, 4, 5, 6, 7]) {
    await playOn(day);
    for (let again = 0; again < 2; again++) await secondFolder.copyChanges();
  }
  const days = ['2020-01-01', '2026-03-03', '2026-03-04', '2026-03-05', '2026-03-06', '2026-03-07'];
  expect(readdirSync(stick).sort()).toEqual(days.map((day) => `My campaign ${day}.sorcampaign`));
  expect((await ask('second-folder.view')).lastAt).toBe(new Date(2026, 2, 7, 20).toISOString());

  const there = await sessionOn(temporaryFolder().store());
  const { imported } = await there.ask('campaign.import', { file: join(stick, 'My campaign 2026-03-07.sorcampaign') });
  expect([imported.library.rosters, await there.stepsOf(id)]).toEqual([1, 7]);
});

test('a night with the stick out is told of, and made up for at the next start', async () => {
  const { folder, store, secondFolder, stick, playOn } = await club();
  await expect(secondFolder.use(join(folder.root, 'campaigns'))).rejects.toThrow('in the data folder itself');
  await secondFolder.use(stick);
  renameSync(stick, `${stick}-out`);
  await playOn(2);
  expect((await secondFolder.copyNow()).failure).toContain('cannot be found');
  expect(existsSync(stick)).toBe(false);
  renameSync(`${stick}-out`, stick);
  await store.idle();
  expect((await (await sessionOn(folder.store())).ask('second-folder.view')).failure).toBeNull();
  expect(readdirSync(stick)).toContain('My campaign 2026-03-02.sorcampaign');
});
