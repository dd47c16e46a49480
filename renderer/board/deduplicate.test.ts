import { expect, test } from 'vitest';
import { deduplicate, deduplicateEach } from './deduplicate';

test('a copy gives way to the value that came first, and a change replaces it', () => {
  const keep = deduplicate<number[]>();
  const [first, changed] = [
    [1, 2],
    [1, 3],
  ];
  keep(first);
  expect(keep([1, 2])).toBe(first);
  expect(keep(changed)).toBe(changed);
});

test('in a list, each unchanged item is kept, even if it has moved up', () => {
  const keep = deduplicateEach();
  const [, second] = keep([{ step: 1 }, { step: 2 }, { step: 3 }]);
  const next = keep([{ step: 2 }, { step: 3, undone: true }, { step: 4 }]);
  expect(next).toEqual([{ step: 2 }, { step: 3, undone: true }, { step: 4 }]);
  expect(next[0]).toBe(second);
});
