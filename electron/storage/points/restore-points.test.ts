import { readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sessionOn, webp } from '../../session/testing/club';
import { hashOf } from '../hash';
import {
  backupsFolder,
  campaignFile,
  contentFile,
  contentsFolder,
  gameFile,
  pictureFile,
  SET_ASIDE,
  SETTINGS,
} from '../layout';
import { Snapshot } from '../snapshot';
import { temporaryFolder } from '../testing/folder';
import { commitRestore } from './switch-over';

async function inScuffle() {
  const folder = temporaryFolder();
  const club = await sessionOn(folder.store());
  const { id: game, title } = await club.ask('scuffle.example');
  await club.store.idle();
  const campaign = club.session.campaign.saved.id;
  const contents = () => readdirSync(join(folder.root, contentsFolder(campaign)));
  return {
    ...club,
    folder,
    game,
    title,
    campaign,
    contents,
    restart: () => sessionOn(folder.store()),
  };
}

test('points are made as a game begins and ends and a campaign opens, but not twice of the same', async () => {
  const { session, title, play, store, restart } = await inScuffle();
  session.act({ do: 'submit', command: { do: 'set-ending', ending: 'Escaped' } });
  await play();
  await store.idle();
  for (let opening = 0; opening < 2; opening++) {
    const again = await restart();
    await again.ask('home');
    expect(await again.labels()).toEqual(['The campaign was opened', `“${title}” ended`, `“${title}” began`]);
  }
});

test('a point holds the moment that it was asked for, however long it has to wait', async () => {
  const { session, store, ask, play, stepsOf, game } = await inScuffle();
  await play(2);
  let release;
  void store.inBackground(() => new Promise((resolve) => (release = resolve)));
  void session.makeRestorePoint('Two steps');
  await play(3);
  const later = await ask('scuffle.example');
  release();
  const { id } = (await ask('points.list')).points.find(({ label }) => label === 'Two steps');
  await ask('points.restore', { id });
  expect(await stepsOf(game)).toBe(2);
  await expect(stepsOf(later.id)).rejects.toThrow('is missing');
});

test('a point reads and stores only what has changed', async () => {
  const { ask, play, keep, contents, campaign, store } = await inScuffle();
  for (let game = 0; game < 4; game++) await ask('scuffle.example');
  const { id } = await ask('scuffle.example');
  await store.idle();
  await keep('All on disk');
  const before = contents().length;
  await play();
  const reading = vi.spyOn(Snapshot.prototype, 'bytes');
  onTestFinished(() => reading.mockRestore());
  await keep('One step on');
  expect(reading.mock.calls).toEqual([[gameFile(campaign, id)]]);
  expect(contents()).toHaveLength(before + 1);
});

test.each([
  [2, false],
  [3, true],
])('playing on after %i undos keeps the dropped steps: %s', async (undos, kept) => {
  const { session, ask, play, game } = await inScuffle();
  await play(5);
  for (let undo = 0; undo < undos; undo++) session.act({ do: 'undo' });
  await play();
  const [{ id, label }] = (await ask('points.list')).points;
  expect(label.startsWith('Before undone steps')).toBe(kept);
  await ask('points.restore', { id });
  await session.openGame(game);
  expect(session.loaded.game.record.entries).toHaveLength(kept ? 5 : 0);
});

test('a restore does what its preview says, pictures included, and can be undone', async () => {
  const { session, ask, play, keep, stepsOf, folder, game, campaign, title } = await inScuffle();
  const handout = await ask('picture.add', { webp: webp(7).toString('base64') });
  await ask('tv.keep-handout', { picture: handout, name: 'The cave' });
  const picture = pictureFile(campaign, handout);
  await play(1);
  const id = await keep('Before the cave');
  await play(2);
  session.campaign.update({ name: 'Renamed' });
  await ask('scuffle.example');
  folder.remove(picture);

  expect(await ask('points.preview', { id })).toMatchObject({
    holds: '1 game, 1 picture.',
    changes: [
      { what: 'The campaign’s name', how: 'Goes back to My campaign. Now: Renamed.' },
      { what: title, how: expect.stringMatching(/back to 1 step .* Now: 3 steps/) },
      { what: 'A picture', how: 'Comes back.' },
      { how: expect.stringContaining('Leaves the journal') },
    ],
  });
  const restored = await ask('points.restore', { id });
  expect(restored).toMatchObject({ campaign: { name: 'My campaign', games: [{ id: game }] }, problems: [] });
  expect([await stepsOf(game), folder.text(picture)]).toEqual([1, webp(7).toString()]);
  const undone = await ask('points.restore', restored.messages[0].undo);
  expect([undone.campaign.name, undone.campaign.games.length, await stepsOf(game)]).toEqual(['Renamed', 2, 3]);
});

test('a restore can be undone even if the kept copy of the present had decayed', async () => {
  const { ask, play, keep, stepsOf, folder, game, campaign } = await inScuffle();
  const id = await keep('Start');
  await play(2);
  await keep('Now');
  folder.put(contentFile(campaign, hashOf(Buffer.from(folder.text(gameFile(campaign, game))))), 'rot');
  const { messages } = await ask('points.restore', { id });
  await ask('points.restore', messages[0].undo);
  expect(await stepsOf(game)).toBe(2);
});

test('a restore that a crash cut off is finished if it was committed, and otherwise ignored', async () => {
  const { folder, campaign, game, restart } = await inScuffle();
  const renamed = (name) => Buffer.from(folder.text(campaignFile(campaign)).replace('My campaign', name));
  folder.put(join(backupsFolder(campaign), 'restoring.tmp', 'campaign.json'), renamed('Half'));
  expect((await restart()).session.campaign.saved.name).toBe('My campaign');
  await commitRestore(folder.root, campaign, [
    ['campaign.json', renamed('Whole')],
    [`games/${game}.json`, null],
  ]);
  expect(await (await restart()).ask('home')).toMatchObject({ campaign: { name: 'Whole', games: [] }, problems: [] });
});

test('deleting a named point frees what it alone held', async () => {
  const { ask, play, keep, contents } = await inScuffle();
  const before = contents();
  await play();
  const id = await keep('Brief');
  expect(contents()).not.toEqual(before);
  await ask('points.delete', { id });
  expect(contents()).toEqual(before);
});

test('an older format is migrated, with the old files kept before any is written over', async () => {
  const folder = temporaryFolder();
  await cp(join(import.meta.dirname, '..', 'testing', 'format-1'), folder.root, { recursive: true });
  const [campaign] = readdirSync(join(folder.root, 'campaigns'));
  const [oldCampaign, oldSettings] = [folder.text(campaignFile(campaign)), folder.text(SETTINGS)];
  const { name, nextTime } = JSON.parse(oldCampaign);
  const { session, recovery, ask, store } = await sessionOn(folder.store());
  await ask('journal.next-time', { text: 'New' });
  await session.openCampaign(campaign);
  await store.idle();
  expect(JSON.parse(folder.text(campaignFile(campaign)))).toMatchObject({ format: 2, name, nextTime: 'New' });

  const [point] = (await recovery.pointsOf(campaign).list()).points;
  expect(point).toMatchObject({ label: 'Before the upgrade to format 2', named: true });
  expect(folder.text(contentFile(campaign, point.files.find((file) => file.name === 'campaign.json').hash))).toBe(
    oldCampaign,
  );
  expect(folder.text(join(SET_ASIDE, readdirSync(join(folder.root, SET_ASIDE))[0]))).toBe(oldSettings);
  expect((await ask('points.restore', { id: point.id })).campaign).toMatchObject({ name, nextTime });
});
