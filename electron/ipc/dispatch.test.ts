import { expect, test } from 'vitest';
import { TABLE_NAMES } from '../games/battle/content/catalogue';
import { temporaryFolder } from '../storage/testing/folder';
import { NO_OPTIONS } from '#shared/battle/terms';
import { requestsOn } from './testing/requests';

const NEW_BATTLE = {
  table: TABLE_NAMES[0],
  ready: true,
  title: '',
  players: { red: '', blue: '' },
  options: NO_OPTIONS,
};

async function app(store = temporaryFolder().store()) {
  return (await requestsOn(store)).send;
}

const submitting = (command) => ({ intent: { do: 'submit', command } });

test.each([undefined, 7, 'game.delete', 'constructor', '__proto__'])('there is no request %j', async (name) => {
  expect(await (await app())(name, {})).toEqual({ ok: false, error: 'The app has no such request.' });
});

test.each([
  ['game.act', null, 'expected object'],
  ['game.act', { intent: { do: 'cheat' } }, 'intent.do'],
  ['game.act', { intent: { do: 'answer', answers: [4] } }, 'intent.answers'],
  ['game.act', submitting({ do: 'fly' }), 'do: '],
  ['game.act', submitting({ do: 'move', unit: 'r1', path: [[NaN, 1, 0]] }), 'path[0][0]'],
  ['game.act', submitting({ do: 'set-unit', unit: 'r1', changes: { permanent: -1 } }), 'changes.permanent'],
  ['game.open', { id: '../settings' }, 'id: '],
  ['game.open', { id: 'gone' }, 'is missing'],
  ['replay.look', { step: -1, by: 0, onTv: false }, 'step: '],
  ['campaign.create', { name: '  ' }, 'needs a name'],
  ['battle.create', { ...NEW_BATTLE, table: 'Atlantis' }, 'no table called "Atlantis"'],
  ['battle.reach', { unit: 'r9', waypoints: [], degrees: 0 }, 'no unit "r9"'],
])('%s with %j fails with "%s", and leaves the open game as it was', async (name, request, why) => {
  const ask = await app();
  await ask('battle.create', NEW_BATTLE);
  const before = await ask('replay.look', { step: 99, by: 0, onTv: false });
  expect(before.ok).toBe(true);
  expect(await ask(name, request)).toEqual({ ok: false, error: expect.stringContaining(why) });
  expect(await ask('replay.look', { step: 99, by: 0, onTv: false })).toEqual(before);
});

test('acting with no game open says so', async () => {
  expect(await (await app())('game.act', { intent: { do: 'undo' } })).toEqual({ ok: false, error: 'No game is open.' });
});

test('a restart offers the battle at the very die that it was waiting for', async () => {
  const folder = temporaryFolder();
  const store = folder.store();
  const ask = await app(store);
  await ask('battle.create', NEW_BATTLE);
  const { value } = await ask('game.act', { intent: { do: 'answer', answers: { 'dice-off-1-red': 4 } } });
  expect(value.game.play.pending.asked[0].answers).toEqual({ 'dice-off-1-red': 4 });
  await store.flush();
  expect((await (await app(folder.store()))('home', {})).value.resume).toEqual(value.game);
});
