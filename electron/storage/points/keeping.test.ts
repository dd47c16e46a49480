import { readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sessionOn, webp } from '../../session/testing/club';
import { backupsFolder, gameFile, picturesFolder } from '../layout';
import { temporaryFolder } from '../testing/folder';

const DAY_MS = 24 * 60 * 60 * 1000;

async function club() {
  const folder = temporaryFolder();
  const services = await sessionOn(folder.store());
  const { id: game } = await services.ask('scuffle.example');
  await services.store.idle();
  const addPicture = (seed) => services.ask('picture.add', { webp: webp(seed).toString('base64') });
  return { ...services, folder, game, addPicture, campaign: services.session.campaign.saved.id };
}

/** Makes a dozen newer points, a year on, so that thinning has every chance. */
async function aYearLater({ session, ask }) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 365 * DAY_MS });
  onTestFinished(() => vi.useRealTimers());
  for (let point = 0; point < 12; point++) {
    await ask('journal.next-time', { text: `Night ${point}` });
    await session.makeRestorePoint('Later');
  }
}

test('the games that a restore took away can be had back a year later', async () => {
  const services = await club();
  const { ask, keep } = services;
  const early = await keep('Early');
  for (let game = 0; game < 4; game++) await ask('scuffle.example');
  await ask('points.restore', { id: early });
  await ask('journal.next-time', { text: 'The same day' });
  await services.session.makeRestorePoint('The same day');
  await aYearLater(services);
  const { points } = await ask('points.list');
  const old = points.filter(({ label }) => label !== 'Later');
  expect(old.map(({ label }) => label)).toEqual(['The same day', 'Before a restore', 'Early']);
  expect((await ask('points.restore', { id: old[1].id })).campaign.games).toHaveLength(5);
});

test('a point with steps that were undone and dropped is never thinned', async () => {
  const services = await club();
  const { session, ask, play } = services;
  await play(5);
  for (let undo = 0; undo < 4; undo++) session.act({ do: 'undo' });
  await play();
  await session.makeRestorePoint('The same day');
  await aYearLater(services);
  expect((await ask('points.list')).points.filter(({ label }) => label !== 'Later')).toMatchObject([
    { label: 'The same day', isPermanent: false },
    { label: expect.stringContaining('Before undone steps'), isPermanent: true },
  ]);
});

test('the preview names the handouts and notes that will go', async () => {
  const { ask, keep, game, addPicture } = await club();
  const id = await keep('Early');
  await ask('tv.keep-handout', { picture: await addPicture(1), name: 'The star chart' });
  await ask('journal.note', { id: null, text: 'The egg hatches' });
  await ask('journal.game-note', { id: game, text: 'A close call' });
  const { changes } = await ask('points.preview', { id });
  expect(changes.filter(({ isLoss }) => isLoss).map(({ how }) => how)).toEqual([
    'Will go: “The egg hatches”.',
    'Will go: “The star chart”.',
    'Will go: “A close call”.',
  ]);
});

test('the offer to undo a restore outlasts other screens and a restart, and goes once used or dismissed', async () => {
  const { folder, store, session, ask, keep, play, game } = await club();
  const id = await keep('Early');
  await play();
  await ask('points.restore', { id });
  await session.openGame(game);
  await store.idle();
  const again = await sessionOn(folder.store());
  const offers = async () => (await again.ask('home')).messages.flatMap(({ undo }) => undo ?? []);
  const [undo] = await offers();
  expect((await again.ask('points.restore', undo)).messages).toMatchObject([{ undo: null }]);
  expect([await offers(), await again.stepsOf(game)]).toEqual([[], 1]);
  await again.ask('points.restore', { id });
  await again.ask('points.dismiss-undo');
  expect(await offers()).toEqual([]);
});

test('the lists of points grow with the games, not with their square', { timeout: 60_000 }, async () => {
  const { folder, session, recovery, campaign, game } = await club();
  const saved = folder.text(gameFile(campaign, game));
  const backups = join(folder.root, backupsFolder(campaign));
  const sizes = [];
  for (let games = 2; games <= 100; games++) {
    folder.put(gameFile(campaign, `game-${games}`), saved);
    await session.makeRestorePoint('A game began');
    const files = readdirSync(backups, { recursive: true }).map((name) => statSync(join(backups, name)));
    if (games === 10 || games === 100)
      sizes.push(files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), -saved.length));
  }
  expect(sizes[1] / sizes[0]).toBeLessThan(20);
  expect((await recovery.pointsOf(campaign).list()).points[0].files).toHaveLength(101);
});

test('a picture is freed once no file, history or restore point names it', async () => {
  const { folder, store, ask, keep, campaign, addPicture } = await club();
  const [kept, removed, never, fresh] = [
    await addPicture(1),
    await addPicture(2),
    await addPicture(3),
    await addPicture(4),
  ];
  for (const picture of [kept, removed]) await ask('tv.keep-handout', { picture, name: 'A view' });
  await keep('With both');
  await ask('tv.forget-handout', { picture: removed });
  const assets = join(folder.root, picturesFolder(campaign));
  for (const picture of [kept, removed, never]) utimesSync(join(assets, picture), 1e9, 1e9);
  await ask('recovery.check');
  await store.idle();
  expect(readdirSync(assets).sort()).toEqual([kept, removed, fresh].sort());
});
