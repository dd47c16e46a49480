import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EMPTY_SCENE, newOpponentSheet, opponentFrom } from '#shared/scuffle/sheets';
import { STARTER_OPPONENTS } from '../games/scuffle/content/opponents';
import { requestsOn } from '../ipc/testing/requests';
import { webp } from '../session/testing/club';
import { readVersioned } from '../storage/format';
import { pictureFile } from '../storage/layout';
import { temporaryFolder } from '../storage/testing/folder';
import { OPPONENTS_FILE } from './opponents';

test('each ready-made opponent has a face of its own', () => {
  expect(new Set(STARTER_OPPONENTS.map(({ portrait }) => portrait.creature)).size).toBe(12);
});

test('a list from format 1 gains the new faces, but for those that the referee chose', () => {
  const opponents = [
    ['Dock Rat', 'beast', '#b4bddb'],
    ['Comet Hound', 'blob', '#8fd0ff'],
    ['Glass Mantis', 'bug', '#ff9ec4'],
    ['Moon Moose', 'beast', '#b4bddb'],
  ].map(([name, creature, colour]) => ({
    ...newOpponentSheet(name, 1, 1),
    portrait: { kind: 'creature', creature, colour },
  }));
  const { value } = readVersioned(OPPONENTS_FILE, { format: 1, opponents });
  expect(value.opponents.map(({ portrait }) => portrait.creature)).toEqual(['rat', 'blob', 'bug', 'beast']);
});

test('a kept opponent takes its picture to another campaign, where the TV and the report get it only once it is seen', async () => {
  const store = temporaryFolder().store();
  const { ask, session, presenter, locatePicture } = await requestsOn(store);
  const picture = await ask('picture.add', { webp: Buffer.from(webp(1)).toString('base64') });
  const sheet = { ...newOpponentSheet('Lurker', 3, 1), portrait: { kind: 'picture', picture }, shown: 'hidden' };
  await ask('scuffle.keep-opponent', { sheet });

  const campaign = session.createCampaign('Another').saved.id;
  const scene = { ...EMPTY_SCENE, backdrop: 'jungle', opponents: [opponentFrom('lurker', sheet)] };
  const { id } = await ask('scuffle.create', { scene, heroes: [] });
  await store.idle();
  expect(locatePicture(picture)).toBe(join(store.root, pictureFile(campaign, picture)));
  const told = async () => [
    presenter.shows(picture),
    Object.keys((await ask('report.gather', { id, secrets: false })).pictures),
  ];
  expect(await told()).toEqual([false, []]);
  await ask('game.act', {
    intent: { do: 'submit', command: { do: 'edit-opponent', who: 'lurker', changes: { shown: 'name' } } },
  });
  expect(await told()).toEqual([true, [picture]]);
});
