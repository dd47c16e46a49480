import { expect, test } from 'vitest';
import { MOST_HANDOUTS } from '#shared/tv/terms';
import { battleKind } from '../games/battle/kind';
import { battleWith, unit } from '../games/battle/testing/positions';
import { LoadedGame } from '../games/loaded-game';
import { temporaryFolder } from '../storage/testing/folder';
import { requestsOn } from './testing/requests';

async function app() {
  const { session, presenter, send } = await requestsOn(temporaryFolder().store());
  return { session, ask: (name, request = {}) => send(name, request), shown: () => presenter.message.view };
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

test('a handout that is kept for later is offered, and the TV does not get it', async () => {
  const { ask, shown } = await app();
  await ask('scuffle.example');
  const before = shown();
  const { picture, name } = handout(1);
  expect((await ask('tv.keep-handout', { picture, name })).value.handouts).toEqual([{ picture, name }]);
  expect(shown()).toEqual(before);
});

test('while a hidden unit’s event is being chosen, nothing that redraws the TV changes it', async () => {
  const { session, ask, shown } = await app();
  const event = (name) => ({ event: { name, cards: 'QS', effect: 'They wail' } });
  const units = [unit('r1', [10, 10], event('Hush')), unit('r2', [20, 10], event('Boo')), unit('b1', [10, 50])];
  await session.startGame('Tonight', LoadedGame.start(battleKind, { ...battleWith(units), phase: 'event' }));
  session.act({ do: 'submit', command: { do: 'set-hidden', unit: 'r2', hidden: true } });
  const { key } = session.loaded.game.underWay.open;
  session.act({ do: 'answer', answers: { [key]: { card: '2C' } } });
  const before = shown();
  expect(before.phase).toBe('action');

  session.act({ do: 'retype', answers: { [key]: { card: 'QS' } } });
  expect(session.loaded.game.underWay.open.options.map(({ label }) => label)).toEqual(['Hush', 'Boo']);
  expect(shown()).toEqual(before);
  expect((await ask('replay.look', { step: 0, by: 0, onTv: true })).ok).toBe(true);
  expect((await ask('replay.end')).ok).toBe(true);
  expect(shown()).toEqual(before);
});
