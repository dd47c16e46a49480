import { expect, test } from 'vitest';
import { distance } from '#shared/geometry/points';
import { act, enter, gameOf, submit } from '../testing/games';
import { attack, battleWith, box, unit } from '../testing/positions';
import { onConsole, onTv } from '../testing/views';
import { scarredScene } from './scars';

function afterAttack(details = {}) {
  const game = gameOf(battleWith([unit('r1', [10, 10]), unit('b1', [10, 50]), unit('b2', [40, 50])], details));
  submit(game, attack('r1', 'b1'));
  enter(game, 2, 5);
  return game;
}

test('an attack scars the ground beside its target, alike in both windows', () => {
  const game = afterAttack();
  const { scars } = onTv(game).scene;
  expect(scars).toMatchObject([{ kind: 'infantry', size: 4.75 }]);
  expect(distance(scars[0].at, [10, 50])).toBeLessThan(1.4 * Math.hypot(2, 1));
  expect(onConsole(game).scene.scars).toEqual(scars);
});

test('a scar is not there in a replay of the step before, goes with an undo and returns with a redo', () => {
  const game = afterAttack();
  const { scars } = onTv(game).scene;
  expect(onTv(game, '', 0).scene.scars).toEqual([]);
  act(game, { do: 'undo' });
  expect(onTv(game).scene.scars).toEqual([]);
  act(game, { do: 'redo' });
  expect(onTv(game).scene.scars).toEqual(scars);
});

test('the players lose the scar beside a unit that is hidden', () => {
  const game = afterAttack();
  submit(game, { do: 'set-hidden', unit: 'b1', hidden: true });
  expect(onTv(game).scene.scars).toEqual([]);
  expect(onConsole(game).scene.scars).toHaveLength(1);
});

test('water keeps no scar', () => {
  expect(onTv(afterAttack({ terrain: [box('water', 2, 42, 18, 58)] })).scene.scars).toEqual([]);
});

test.each([
  ['30 scars', true, 30, 31],
  ['80 turns', false, 0, 82],
])('a long game is read back for no more than %s', (_, attacks, scars, steps) => {
  const { state, timeline } = afterAttack();
  const hit = [...timeline.back()].at(-1);
  const entry = attacks ? hit.entry : { ...hit.entry, events: [] };
  let read = 0;
  function* back() {
    for (let turn = 2000; turn > 0; turn--, read++) yield { ...hit, entry, before: { ...hit.before, turn } };
  }
  expect(scarredScene({ ...state, turn: 2000 }, back()).scars).toHaveLength(scars);
  expect(read + 1).toBe(steps);
});
