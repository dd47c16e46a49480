import { expect, test } from 'vitest';
import { steady } from './steady';

test('a copy gives way to the value that came first, and a change replaces it', () => {
  const keep = steady<number[]>();
  const [first, changed] = [
    [1, 2],
    [1, 3],
  ];
  keep(first);
  expect(keep([1, 2])).toBe(first);
  expect(keep(changed)).toBe(changed);
});
