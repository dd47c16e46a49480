import { expect, test } from 'vitest';
import { percent } from './words';

test('a chance reads as certain or impossible only when it is', () => {
  expect([0, 0.001, 1 / 6, 0.999, 1 - 1e-15].map(percent)).toEqual(['0%', '<1%', '17%', '>99%', '100%']);
});
