import { expect, test } from 'vitest';
import { previewMove } from '../rules/previews';
import { battleWith, box, unit } from '../testing/positions';
import { aimAt } from './aim';

const FAR_ENEMY = unit('b1', [55, 55, 0]);
const withUnits = (...others) => [unit('r1', [10, 10, 0]), FAR_ENEMY, ...others];
const on = (...terrain) => ({ terrain });

/** Where r1, which has a 4 × 2 base and moves 15 cm, is aimed. The move there must be legal. */
function aimed(battle, goal) {
  const at = aimAt(battle, 'move', 'r1', goal);
  expect(previewMove(battle, { do: 'move', unit: 'r1', path: [at] }).refusals).toEqual([]);
  return at;
}
const near = (x, y) => [expect.closeTo(x, 1), expect.closeTo(y, 1), 0];

test('a free square within reach gives its very centre, round a rock too', () => {
  expect(aimed(battleWith(withUnits()), [17.5, 12.5])).toEqual([17.5, 12.5, 0]);
  expect(aimed(battleWith(withUnits(), on(box('rock', 9, 13, 11, 15))), [10, 20])).toEqual([10, 20, 0]);
});

test('a square out of reach gives the full move towards it', () => {
  expect(aimed(battleWith(withUnits()), [10, 50])).toEqual(near(10, 25));
});

test('a centre that is taken by a friend or a rock gives the nearest place beside it', () => {
  expect(aimed(battleWith(withUnits(unit('r2', [10, 20.5, 0]))), [10, 20])).toEqual(near(10, 18.5));
  expect(aimed(battleWith(withUnits(), on(box('rock', 0, 19, 30, 30))), [10, 20])).toEqual(near(10, 18));
});

test('a base stays on the table', () => {
  expect(aimed(battleWith(withUnits()), [0.5, 10])).toEqual(near(2, 10));
});

test.each(['r2', 'b2'])('the place says nothing of a hidden unit, %s, that stands there', (id) => {
  const battle = battleWith(withUnits(unit(id, [10, 20, 0])));
  const units = battle.units.map((each) => ({ ...each, hidden: each.id === id }));
  expect(aimAt({ ...battle, units }, 'move', 'r1', [10, 20])).toEqual([10, 20, 0]);
});

test('a unit is deployed as near as its zone allows', () => {
  const battle = battleWith(withUnits());
  const { depth } = battle.rules.sides.red.zone;
  expect(aimAt(battle, 'deploy', 'r1', [32.5, 2.5])).toEqual([32.5, 2.5, 0]);
  expect(aimAt(battle, 'deploy', 'r1', [32.5, 27.5])).toEqual(near(32.5, depth - 1));
});
