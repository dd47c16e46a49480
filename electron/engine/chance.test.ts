import { expect, test } from 'vitest';
import { byChance } from './chance';

test('the app’s two dice are even and independent', () => {
  const ask = { kind: 'roll', dice: ['first', 'second'].map((key) => ({ key, die: 6 })) };
  const seen = new Map();
  for (let step = 0; step < 3600; step++) {
    const pair = Object.values(byChance(ask, 7, step)).join('');
    seen.set(pair, (seen.get(pair) ?? 0) + 1);
  }
  expect([...seen.keys()].filter((pair) => /^[1-6]{2}$/.test(pair))).toHaveLength(36);
  const chiSquared = [...seen.values()].reduce((sum, times) => sum + (times - 100) ** 2 / 100, 0);
  // Fair dice pass 66.6 once in a thousand seeds, at 35 degrees of freedom.
  expect(chiSquared).toBeLessThan(66.6);
});
