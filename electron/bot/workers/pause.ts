// A low priority is not enough: a busy thread still shares caches, memory and often a core with the console.
const PAUSE_MS = 300;

/** The time until which background workers stand still, in memory that they share with the main thread. */
export const pausedUntil = new BigInt64Array(new SharedArrayBuffer(8));

/** Called when the referee does something. */
export function pauseWorkers(): void {
  Atomics.store(pausedUntil, 0, BigInt(Date.now() + PAUSE_MS));
}

/** In a worker: blocks for as long as the referee keeps busy. A clock that is put back does not lengthen the wait. */
export function waitWhilePaused(shared: BigInt64Array): void {
  for (;;) {
    const until = Atomics.load(shared, 0);
    const left = Number(until) - Date.now();
    if (left <= 0 || left > PAUSE_MS) return;
    Atomics.wait(shared, 0, until, left);
  }
}
