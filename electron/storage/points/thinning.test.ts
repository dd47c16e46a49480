import { expect, test } from 'vitest';
import { thinnedOut } from './thinning';

const NOW = Date.parse('2025-06-30T12:00:00Z');
const automatic = (at) => ({ at: `${at}:00:00.000Z`, named: false });
const tonight = Array.from({ length: 12 }, () => automatic('2025-06-30T10'));

test('all of two days stay, then the last of each day, then the last of each month, and every named one', () => {
  const older = ['06-20T22', '06-20T19', '06-19T19', '02-27T20', '02-03T20', '01-03T20'].map((at) =>
    automatic(`2025-${at}`),
  );
  const named = { ...automatic('2025-01-02T20'), named: true };
  expect(thinnedOut([...tonight, ...older, named], NOW)).toEqual([older[1], older[4]]);
});

test('a campaign that has lain idle for years keeps its last ten', () => {
  expect(thinnedOut(tonight, Date.parse('2031-01-01'))).toHaveLength(2);
});
