import { expect, test } from 'vitest';
import { REQUESTS } from '#shared/api/requests';
import { battleKind } from '../games/battle/kind';
import { attack, battleWith, move, unit } from '../games/battle/testing/positions';
import { LoadedGame } from '../games/loaded-game';
import { requestsOn } from '../ipc/testing/requests';
import { temporaryFolder } from '../storage/testing/folder';

const seat = (side) => ({ is: 'computer', seat: side, why: '' });
const submit = (command, waive) => ({ do: 'submit', command, waive });

/** Red is to act. */
async function inBattle() {
  const app = await requestsOn(temporaryFolder().store());
  await app.session.startGame(
    'Tonight',
    LoadedGame.start(battleKind, battleWith([unit('r1', [10, 10]), unit('b1', [10, 50])])),
  );
  const refusalsOf = async (side, intent) =>
    (await app.send('game.act', { intent }, seat(side))).value.verdict.refusals.map(({ code }) => code);
  return { ...app, refusalsOf };
}

test.each([
  ['blue', 'pass on Red’s turn', submit({ do: 'pass' })],
  ['red', 'correct a unit', submit({ do: 'set-unit', unit: 'b1', changes: { permanent: 15 } })],
  ['red', 'declare the result', submit({ do: 'set-result', outcome: 'red' })],
  ['red', 'allow its own move anyway', submit(move('r1', [50, 10]), ['too-far:r1:'])],
  ['red', 'undo', { do: 'undo' }],
])('%s may not %s', async (side, _, intent) => {
  const { session, refusalsOf } = await inBattle();
  const before = session.loaded.game.record;
  expect(await refusalsOf(side, intent)).toEqual(['not-yours']);
  expect(session.loaded.game.record).toEqual(before);
});

test('a side gives its own orders and rolls its own dice, once', async () => {
  const { refusalsOf } = await inBattle();
  expect(await refusalsOf('red', submit(attack('r1', 'b1')))).toEqual([]);
  expect(await refusalsOf('blue', { do: 'chance' })).toEqual(['not-yours']);
  expect(await refusalsOf('red', { do: 'answer', answers: { 'attack-1': 1 } })).toEqual([]);
  expect(await refusalsOf('red', { do: 'answer', answers: { 'attack-1': 2 } })).toEqual(['not-yours']);
  expect(await refusalsOf('red', { do: 'chance' })).toEqual([]);
});

test('every other request is the referee’s alone', async () => {
  const { send } = await inBattle();
  for (const name of Object.keys(REQUESTS).filter((each) => !/^(game\.act|seat\.)/.test(each))) {
    expect(await send(name, {}, seat('red')), name).toEqual({ ok: false, error: 'Only the referee may ask for that.' });
  }
});
