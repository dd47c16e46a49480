import { expect, test } from 'vitest';
import { battleKind } from '../games/battle/kind';
import { battleWith, box, unit } from '../games/battle/testing/positions';
import { LoadedGame } from '../games/loaded-game';
import { requestsOn } from '../ipc/testing/requests';
import { temporaryFolder } from '../storage/testing/folder';

/** Red is to act, and neither side sees the other. */
async function app() {
  const { session, presenter, send } = await requestsOn(temporaryFolder().store());
  const units = [unit('r1', [10, 10]), unit('b1', [10, 50])];
  const battle = battleWith(units, { options: { doubleBlind: true }, terrain: [box('rock', 0, 28, 30, 32)] });
  const briefings = { red: 'Go left', blue: 'Go right' };
  await session.startGame('Tonight', LoadedGame.start(battleKind, { ...battle, briefings }));
  const shown = () => {
    const { view } = presenter.message;
    return view.kind === 'battle' ? view.scene.figures.map(({ name }) => name) : `${view.kind} ${view.side ?? ''}`;
  };
  const lift = (liftFor) => send('tv.curtain', { liftFor });
  const pass = () => session.act({ do: 'submit', command: { do: 'pass' } });
  return { session, presenter, send, shown, lift, pass };
}

test('the TV is public until it is told to take turns, and then waits behind the curtain', async () => {
  const { session, send, shown, lift, pass } = await app();
  await lift('red');
  expect(shown()).toEqual([]);
  await send('tv.take-turns', { on: true });
  expect(shown()).toBe('curtain red');
  await lift('red');
  expect(shown()).toEqual(['R1']);
  pass();
  expect(shown()).toBe('curtain blue');
  session.act({ do: 'undo' });
  expect(shown()).toBe('curtain red');
  session.act({ do: 'redo' });
  await lift('blue');
  expect(shown()).toEqual(['B1']);
  await lift('red');
  expect(shown()).toBe('curtain blue');
});

test('neither Freeze, a briefing, a replay nor reopening the game keeps a side’s view for the next', async () => {
  const { session, presenter, send, shown, lift, pass } = await app();
  await send('tv.take-turns', { on: true });
  await lift('red');
  await send('tv.show', { kind: 'briefing', title: 'Tonight', text: '' });
  expect(presenter.message.view.plan.orders).toBe('Go left');
  await send('tv.freeze', { on: true });
  pass();
  expect(shown()).toBe('curtain blue');
  await lift('blue');
  expect(shown()).toBe('black ');
  await send('tv.freeze', { on: false });
  expect(shown()).toEqual(['B1']);

  await send('replay.look', { step: 0, by: 0, onTv: true });
  expect(shown()).toEqual([]);
  expect(presenter.message.view.hindsight).toBeUndefined();
  await send('replay.end', {});
  expect(shown()).toBe('curtain blue');
  await lift('blue');
  await session.openGame(session.game.id);
  expect(shown()).toBe('curtain blue');
});

test('a side that plays the computer keeps the TV, and the computer’s view is never shown', async () => {
  const { session, send, shown, lift, pass } = await app();
  session.editOpenGame({ computer: { levels: { red: null, blue: 'quick' }, pace: 'brisk', realDice: false } });
  await send('tv.take-turns', { on: true });
  expect((await lift('blue')).error).toBe('No person plays that side.');
  await lift('red');
  pass();
  expect(shown()).toEqual(['R1']);
});

test('the odds of an attack under way are there when the curtain is lifted', async () => {
  const { session, presenter, send, lift } = await app();
  const submit = (command) => session.act({ do: 'submit', command });
  submit({ do: 'set-unit', unit: 'b1', changes: { at: [10, 20, 0] } });
  submit({ do: 'attack', primary: 'r1', target: 'b1', support: [] });
  await send('tv.take-turns', { on: true });
  await lift('red');
  expect(presenter.message.overlay).toMatchObject([{ kind: 'hand', odds: {} }]);
});

test('once it is over, a replay shows the truth beside what each side believed', async () => {
  const { session, presenter, send, pass } = await app();
  pass();
  session.act({ do: 'submit', command: { do: 'set-result', outcome: 'draw' } });
  await send('replay.look', { step: 0, by: 0, onTv: true });
  const names = Object.entries(presenter.message.view.hindsight).map(([whose, { figures }]) => [
    whose,
    figures.map(({ name }) => name),
  ]);
  expect(Object.fromEntries(names)).toEqual({ truth: ['R1', 'B1'], red: ['R1'], blue: ['B1'] });
});
