import { expect, test } from 'vitest';
import { withAims } from './action-marks';
import { figure } from './testing/figures';

test('the attackers’ models turn to the target, whichever way their bases face', () => {
  const figures = [
    figure({ id: 'r1', at: [10, 30, 0] }),
    figure({ id: 'r2', at: [0, 10, 130] }),
    figure({ id: 'r3', at: [20, 20, 0] }),
    figure({ id: 'b1', at: [10, 10, 0] }),
  ];
  const attack = { kind: 'attack', primary: 'r1', support: ['r2'], target: 'b1', damage: null };
  expect(withAims(figures, attack).map(({ aim }) => aim)).toEqual([0, 320, undefined, undefined]);
  expect(withAims(figures, null)).toBe(figures);
});
