import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sessionOn, webp } from '../session/testing/club';
import { startingBattle } from '../games/battle/content/catalogue';
import { battleKind } from '../games/battle/kind';
import { GAMES } from '../games/registry';
import { LoadedGame } from '../games/loaded-game';
import { LIBRARY_PICTURES, pictureFile } from '../storage/layout';
import { Store } from '../storage/store';
import { addLibraryPicture, readLibraryPicture } from './pictures';

async function club() {
  const store = new Store(mkdtempSync(join(tmpdir(), 'sor-pictures-')), GAMES);
  onTestFinished(() => store.idle().then(() => rm(store.root, { recursive: true })));
  return sessionOn(store);
}

test('a battle brings its own pictures into the campaign, in time for its first restore point', async () => {
  const { store, session, recovery, locatePicture } = await club();
  const [picture, unused] = [await addLibraryPicture(store, webp(1)), await addLibraryPicture(store, webp(2))];
  expect(locatePicture(picture)).toBe(join(store.root, LIBRARY_PICTURES, picture));

  const battle = startingBattle({ table: 'Market Day at Tolliver', ready: true });
  await session.startGame('On a map', LoadedGame.start(battleKind, { ...battle, table: { ...battle.table, picture } }));
  await store.idle();
  const { id } = session.campaign.saved;
  expect(locatePicture(picture)).toBe(join(store.root, pictureFile(id, picture)));
  expect(existsSync(join(store.root, pictureFile(id, unused)))).toBe(false);
  const [point] = (await recovery.pointsOf(id).list()).points;
  expect(point.files.map(({ name }) => name)).toContain(`assets/${picture}`);
});

test('the library gives neither a damaged picture nor any other file', async () => {
  const { store, locatePicture } = await club();
  const picture = await addLibraryPicture(store, webp(1));
  expect(await readLibraryPicture(store, picture)).toEqual(webp(1));
  expect(locatePicture(`../assets/${picture}`)).toBeNull();
  writeFileSync(join(store.root, LIBRARY_PICTURES, picture), webp(2));
  expect(await readLibraryPicture(store, picture)).toBeNull();
});
