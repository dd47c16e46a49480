import { expect, test } from 'vitest';
import { MOST_HANDOUTS } from '#shared/tv/terms';
import { Desk } from '../desk/desk';
import { Presenter } from '../presenter/presenter';
import { temporaryFolder } from '../saves/testing/folder';
import { dispatch } from './dispatch';
import { handlersFor } from './handlers';

async function app() {
  const presenter = new Presenter(() => {});
  const desk = await Desk.open(temporaryFolder().store(), (view) => presenter.present(view));
  const handlers = handlersFor(desk, { presenter, state: () => presenter.state }, () => ({}));
  return { ask: (name, request = {}) => dispatch(handlers, name, request), shown: () => presenter.message.view };
}

const handout = (number) => ({ kind: 'handout', picture: `${String(number).padStart(64, '0')}.webp`, name: 'Map' });

test('a game that will not open leaves the title card up, and not the game before it', async () => {
  const { ask, shown } = await app();
  await ask('scuffle.example');
  expect(shown().kind).toBe('scuffle');
  expect((await ask('game.open', { id: 'gone' })).ok).toBe(false);
  expect(shown()).toEqual({ kind: 'title', title: 'My campaign' });
});

test('a result is refused until a game has one', async () => {
  const { ask, shown } = await app();
  await ask('scuffle.example');
  expect((await ask('tv.show', { kind: 'result' })).error).toBe('No game of this campaign has a result yet.');
  expect(shown().kind).toBe('scuffle');
});

test('handouts are kept once each, up to a limit, and their file names stay off the TV', async () => {
  const { ask, shown } = await app();
  for (let number = 0; number < MOST_HANDOUTS; number++) await ask('tv.show', handout(number));
  expect((await ask('tv.show', handout(MOST_HANDOUTS))).error).toContain('at most 200 handouts');
  await ask('tv.show', handout(7));
  expect(shown()).toEqual({ kind: 'handout', picture: handout(7).picture });
  expect((await ask('tv.forget-handout', handout(7))).value.handouts).toHaveLength(199);
});
