import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { battleKind } from '../kind';
import { reachOf } from '../routes/reach';
import { previewMove } from '../rules/previews';
import { gameOf, submit } from '../testing/games';
import { attack, battleWith, box, move, unit } from '../testing/positions';

const IN_VIEW = [unit('r1', [30, 20]), unit('b1', [30, 50])];

const followed = (game, tried) =>
  battleKind.follow(
    battleKind.view(game, AS_PUBLIC),
    tried && { turn: game.state.turn, unit: 'r1', draft: null, attack: null, ...tried },
  );
const dragTo = (spot) => ({ draft: { from: [30, 20, 0], waypoints: [], command: move('r1', spot) } });

/** A third unit stands 6 cm east of Red's. */
function withThird(id, hidden) {
  const game = gameOf(battleWith([...IN_VIEW, unit(id, [36, 20])]));
  if (hidden) submit(game, { do: 'set-hidden', unit: id, hidden });
  return game;
}

test.each([
  ['a friend notches no reach', 'r2', {}],
  ['a friend refuses no move', 'r2', dragTo([36, 20])],
  ['an enemy is no target', 'b2', {}],
  ['an enemy bends no route, and sees nothing', 'b2', dragTo([42, 20])],
])('hidden, %s', (_, id, tried) => {
  const alone = followed(gameOf(battleWith(IN_VIEW)), tried);
  expect(followed(withThird(id, true), tried)).toEqual(alone);
  expect(followed(withThird(id, false), tried)).not.toEqual(alone);
});

test('choosing a hidden unit shows nothing, and neither does an attack on one', () => {
  const game = withThird('b2', true);
  expect(followed(game, { unit: 'b2' })).toBeNull();
  submit(game, attack('r1', 'b2'));
  expect(followed(game, null)).toBeNull();
  submit(game, attack('r1', 'b1'));
  // The higher of two d6 averages 161 / 36.
  expect(followed(game, null).odds.average).toBeCloseTo(161 / 36);
});

test('a drag gives its length, who would see it, and why it is refused', () => {
  const game = gameOf(battleWith(IN_VIEW));
  expect(followed(game, dragTo([36, 28])).move).toMatchObject({ lengths: [10], seenBy: ['b1'], refusals: [] });
  expect(followed(game, dragTo([50, 20])).move).toMatchObject({
    refusals: [{ title: '5 cm too far' }],
    stop: [expect.closeTo(45, 1), 20],
  });
});

test('a refused attack gives its reason, and a hand lapses with its turn', () => {
  const game = gameOf(battleWith(IN_VIEW, { terrain: [box('rock', 25, 30, 35, 35)] }));
  const tried = { attack: attack('r1', 'b1'), turn: game.state.turn };
  expect(followed(game, tried)).toMatchObject({ targets: [], refusals: [{ title: 'Rock blocks sight' }] });
  submit(game, { do: 'pass' });
  expect(followed(game, tried)).toBeNull();
});

test('with secret notes but nobody hidden, the TV reuses what was worked out for the console', () => {
  const game = gameOf(battleWith(IN_VIEW));
  submit(game, { do: 'set-notes', notes: 'Mines in the wood' });
  const { legs } = previewMove(game.state, move('r1', [36, 28]));
  const reach = reachOf(game.state, game.state.units[0], [], 0);
  expect(followed(game, dragTo([36, 28])).move.legs).toBe(legs);
  expect(followed(game, {}).reach).toBe(reach);
});
