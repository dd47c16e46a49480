// The fixtures were written by the app itself. They are never regenerated: every later version must open them.
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sessionOn } from '../session/testing/club';
import { importCampaign } from './archive/import';
import { temporaryFolder } from './testing/folder';

const FIXTURE = join(import.meta.dirname, 'testing', 'format-1');

async function expectWhole({ session, ask, locatePicture, problems }) {
  const { campaign, party } = await ask('home');
  expect(await problems()).toEqual([]);
  expect(campaign).toMatchObject({ name: 'The Tolliver Run', nextTime: 'The egg hatches' });
  expect([party.mission, party.heat, ...party.crew.map(({ gumption }) => gumption)]).toEqual([
    'The Ore Barge',
    1,
    1,
    3,
    3,
  ]);
  const [underWay, scuffle, won] = campaign.games;

  // Blue's Rifles have rolled a 3 on the first of 2d6H against the tanks.
  await session.openGame(underWay.id);
  const { game } = session.act({ do: 'answer', answers: { 'attack-2': 5 } });
  expect(game.play.log.lines.map(({ text }) => text)).toEqual([
    'Dice off: Red 6, Blue 1. Red goes first.',
    'Red drew the 9 of clubs. No event.',
    'Red’s Colony Rifles moved 2 cm.',
    'Blue drew the 8 of clubs. No event.',
    'Blue’s Colony Rifles: placed 57 cm east and 47 cm south.',
    'Red’s Bulwark Tanks: placed 57 cm east and 11 cm south.',
    'Blue’s Colony Rifles hit Red’s Bulwark Tanks for 5 (2d6H: 3 and 5, keeps 5).',
  ]);

  const { view } = await session.openGame(scuffle.id);
  expect(view.plan).toMatchObject({ response: 'both', command: { hero: 'sandy' }, faces: [16, null] });
  expect(view.scuffle).toMatchObject({ opponents: [{ name: 'Moon Moose', gumption: 4 }], tags: [{ twist: 'snag' }] });
  expect(existsSync(locatePicture(view.scuffle.backdrop))).toBe(true);

  expect((await session.openGame(won.id)).view.battle.result.outcome).toBe('red');
  const { units } = await ask('armies.open');
  expect(units.filter(({ damage }) => damage > 0)).toMatchObject([{ name: 'Tolliver Militia', damage: 7 }]);
}

test('a data folder in format 1 opens whole, and so do its restore points', async () => {
  const folder = temporaryFolder();
  await cp(FIXTURE, folder.root, { recursive: true });
  const club = await sessionOn(folder.store());
  await expectWhole(club);
  await club.ask('points.restore', { id: 2 });
  expect((await club.ask('home')).campaign.games).toMatchObject([{ standing: { result: { label: 'Red won' } } }]);
});

test('an export in format 1 imports whole', async () => {
  const store = temporaryFolder().store();
  await importCampaign(store, `${FIXTURE}.sorcampaign`);
  await expectWhole(await sessionOn(store));
});
