import { expect, onTestFinished, test, vi } from 'vitest';
import { pausedUntil, pauseWorkers, waitWhilePaused } from './pause';

test('a worker waits until 300 ms after the referee’s last request, and not for a clock that was put back', () => {
  let now = 10_000;
  const waits = [];
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  vi.spyOn(Atomics, 'wait').mockImplementation((_shared, _index, _value, ms) => {
    // A second request comes 100 ms into the first wait.
    if (waits.push(ms) === 1) Atomics.store(pausedUntil, 0, BigInt(now + 100 + 300));
    now += ms;
  });
  onTestFinished(() => vi.restoreAllMocks());

  pauseWorkers();
  waitWhilePaused(pausedUntil);
  expect(waits).toEqual([300, 100]);
  now -= 3_600_000;
  waitWhilePaused(pausedUntil);
  expect(waits).toHaveLength(2);
});
