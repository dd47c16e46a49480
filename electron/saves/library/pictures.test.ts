import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { deskOn, webp } from '../../desk/testing/club';
import { startingBattle } from '../../rules/battle/content/catalogue';
import { battleKind } from '../../rules/battle/kind';
import { Playable } from '../../rules/playable';
import { LIBRARY_PICTURES, pictureFile } from '../layout';
import { Store } from '../store';
import { addLibraryPicture, readLibraryPicture } from './pictures';

async function club() {
  const store = new Store(mkdtempSync(join(tmpdir(), 'sor-pictures-')));
  onTestFinished(() => store.idle().then(() => rmSync(store.root, { recursive: true })));
  return deskOn(store);
}

test('a battle brings its own pictures into the campaign, in time for its first restore point', async () => {
  const { store, desk } = await club();
  const [picture, unused] = [await addLibraryPicture(store, webp(1)), await addLibraryPicture(store, webp(2))];
  expect(desk.locatePicture(picture)).toBe(join(store.root, LIBRARY_PICTURES, picture));

  const battle = startingBattle({ table: 'Market Day at Tolliver', ready: true });
  await desk.startGame('On a map', Playable.start(battleKind, { ...battle, table: { ...battle.table, picture } }));
  await store.idle();
  const { id } = desk.campaign.saved;
  expect(desk.locatePicture(picture)).toBe(join(store.root, pictureFile(id, picture)));
  expect(existsSync(join(store.root, pictureFile(id, unused)))).toBe(false);
  const [point] = (await desk.safekeeping.pointsOf(id).list()).points;
  expect(point.files.map(({ name }) => name)).toContain(`assets/${picture}`);
});

test('the library gives neither a damaged picture nor any other file', async () => {
  const { store, desk } = await club();
  const picture = await addLibraryPicture(store, webp(1));
  expect(await readLibraryPicture(store, picture)).toEqual(webp(1));
  expect(desk.locatePicture(`../assets/${picture}`)).toBeNull();
  writeFileSync(join(store.root, LIBRARY_PICTURES, picture), webp(2));
  expect(await readLibraryPicture(store, picture)).toBeNull();
});
