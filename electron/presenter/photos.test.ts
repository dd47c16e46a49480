import { expect, test, vi } from 'vitest';
import { EMPTY_SCENE } from '#shared/scuffle/sheets';
import { recapOfNight } from '../campaign/journal/recap';
import { requestsOn } from '../ipc/testing/requests';
import { temporaryFolder } from '../storage/testing/folder';
import { nightSubject, tvSubject } from './photos';
import { Presenter } from './presenter';

test('there is no picture of a blackout, or of what only one side may see, frozen or not', () => {
  const presenter = new Presenter(() => {});
  const subject = () => tvSubject(presenter.message, null);
  presenter.present({ kind: 'title', title: 'Kessara' });
  expect(subject().value).toMatchObject({ name: 'Kessara', size: { width: 1920, height: 1080 } });
  presenter.blackOut(true);
  expect(subject().error).toContain('The TV is black');
  presenter.blackOut(false);
  presenter.present({ kind: 'title', title: 'Kessara' }, null, [], 'red');
  expect(subject().error).toContain('only one side');
  presenter.freeze(true);
  expect(subject().error).toContain('only one side');
});

test('a night’s picture has all of that night’s games, and the crew only if no night has followed', async () => {
  const { ask, store, session } = await requestsOn(temporaryFolder().store());
  const play = (title) => ask('scuffle.create', { scene: { ...EMPTY_SCENE, title }, heroes: [] });
  const subjectOf = async (night) => nightSubject(await recapOfNight(store, session.campaign, night));
  const of = async (night) => (await subjectOf(night)).value.message.view;
  await ask('party.change', { change: { do: 'add-example-crew' } });
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 11, 18, 20) });
  for (const title of 'ABCDE') await play(title);
  expect((await of('2026-12-18')).crew).toHaveLength(3);
  vi.setSystemTime(new Date(2026, 11, 25, 20));
  await play('F');
  vi.useRealTimers();
  const { games, crew } = await of('2026-12-18');
  expect([games.map(({ title }) => title).join(''), crew]).toEqual(['ABCDE', []]);
  expect((await subjectOf('2026-12-19')).error).toContain('No game');
});
