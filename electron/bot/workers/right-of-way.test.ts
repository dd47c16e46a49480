import { expect, onTestFinished, test, vi } from 'vitest';
import { quietUntil, takeRightOfWay, yieldRightOfWay } from './right-of-way';

test('a worker waits until 300 ms after the referee’s last request, and not for a clock that was put back', () => {
  let now = 10_000;
  const waits = [];
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  vi.spyOn(Atomics, 'wait').mockImplementation((_shared, _index, _value, ms) => {
    // A second request comes 100 ms into the first wait.
    if (waits.push(ms) === 1) Atomics.store(quietUntil, 0, BigInt(now + 100 + 300));
    now += ms;
  });
  onTestFinished(() => vi.restoreAllMocks());

  takeRightOfWay();
  yieldRightOfWay(quietUntil);
  expect(waits).toEqual([300, 100]);
  now -= 3_600_000;
  yieldRightOfWay(quietUntil);
  expect(waits).toHaveLength(2);
});
