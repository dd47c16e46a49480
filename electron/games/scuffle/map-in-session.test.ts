import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { mapOn } from '#shared/scuffle/map/changes';
import { roomAt } from '#shared/scuffle/map/rooms';
import { EMPTY_SCENE, groupFrom, newCharacter, newOpponentSheet } from '#shared/scuffle/sheets';
import { requestsOn } from '../../ipc/testing/requests';
import { addLibraryPicture } from '../../library/pictures';
import { exportCampaign } from '../../storage/archive/export';
import { picturesFolder } from '../../storage/layout';
import { temporaryFolder } from '../../storage/testing/folder';
import { DECK } from './testing/maps';

const reveal = (x) => ({ intent: { do: 'submit', command: { do: 'reveal', area: roomAt(DECK, [x, 18]) } } });

/** The first room is revealed. `places` says how far east each marker stands. */
async function started(scene, places) {
  const folder = temporaryFolder();
  const store = folder.store();
  const app = await requestsOn(store);
  const picture = await addLibraryPicture(store, Buffer.from('RIFF....WEBP'));
  const map = { ...mapOn({ ...DECK, picture }, 'The deck', 'deck'), revealed: roomAt(DECK, [10, 18]) };
  const markers = Object.entries(places).map(([id, x]) => ({ id, at: [x, 18] }));
  const { id } = await app.ask('scuffle.create', {
    scene: { ...EMPTY_SCENE, ...scene, board: true, map, markers },
    heroes: [],
  });
  return { ...app, folder, store, id, picture, tv: () => app.presenter.message.view };
}

const names = (list) => list.map(({ name }) => name);
const GOONS = { opponents: groupFrom(['a', 'b', 'c'], newOpponentSheet('Goon', 2, 1)) };

test('those of a kind are numbered as they are found, so that no number tells of the others', async () => {
  const { ask, tv } = await started(GOONS, { a: 60, b: 36, c: 10 });
  expect(names(tv().markers)).toEqual(['Goon']);
  await ask('game.act', reveal(60));
  expect(names(tv().markers).sort()).toEqual(['Goon', 'Goon 2']);
});

test('the last of a kind is plain “Goon” if its room is the first to be revealed', async () => {
  const { ask, tv } = await started(GOONS, { a: 60, b: 62, c: 36 });
  await ask('game.act', reveal(36));
  expect([names(tv().opponents), JSON.stringify(tv()).match(/Goon \d/)]).toEqual([['Goon'], null]);
});

test('a character comes into a scene with its room, and cannot speak before', async () => {
  const { ask, tv } = await started({ mode: 'scene', characters: [newCharacter('cook', 'Cook')] }, { cook: 36 });
  const speak = { intent: { do: 'submit', command: { do: 'speak', speech: { who: 'cook', words: 'Hello' } } } };
  expect((await ask('game.act', speak)).verdict.refusals).toMatchObject([{ title: 'In a covered room' }]);
  expect(JSON.stringify(tv())).not.toContain('Cook');
  await ask('game.act', reveal(36));
  await ask('game.act', speak);
  expect(tv()).toMatchObject({ markers: [{ name: 'Cook' }], scene: { speech: { words: 'Hello' } } });
});

test('a character who is moved into a covered room takes its words along', async () => {
  const { ask, session } = await started({ mode: 'scene', characters: [newCharacter('cook', 'Cook')] }, { cook: 10 });
  const submit = (command) => ask('game.act', { intent: { do: 'submit', command } });
  const known = () => session.loaded.view(AS_PUBLIC).state;
  await submit({ do: 'speak', speech: { who: 'cook', words: 'Hello' } });
  expect(known().speaking).toEqual({ who: 'cook', words: 'Hello' });
  await submit({ do: 'place', who: 'cook', at: [36, 18] });
  expect(JSON.stringify(known())).not.toMatch(/cook|Hello/i);
});

test('an export has the whole picture and what was revealed', async () => {
  const { ask, tv, store, folder, session, id, picture } = await started(GOONS, { a: 60, b: 36, c: 10 });
  await ask('game.act', reveal(36));
  const [before, file] = [tv(), join(folder.root, 'out.sorcampaign')];
  await store.flush();
  await exportCampaign(store, session.campaign.saved.id, file);

  const elsewhere = temporaryFolder();
  const other = await requestsOn(elsewhere.store());
  await other.ask('campaign.import', { file });
  await other.ask('game.open', { id });
  expect(other.presenter.message.view).toEqual(before);
  expect(readdirSync(join(elsewhere.root, picturesFolder(other.session.campaign.saved.id)))).toEqual([picture]);
});
