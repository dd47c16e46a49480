import { mkdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeFolder } from './folders.mjs';
import { say } from './messages.mjs';
import { CACHE } from './paths.mjs';
import { interruption } from './processes.mjs';

const POLL_MS = 100;
const HEARTBEAT_MS = 2000;
const ABANDONED_MS = 20_000;

/**
 * Lets one process at a time do a step. The lock is a folder, as making one is atomic on every system. Its holder
 * keeps touching it, so one left by a killed process expires. No package can do this, since the first step to be
 * locked is installing the packages.
 * @template T
 * @param {string} step completes "another run to finish with …"
 * @param {() => Promise<T>} work
 * @param {string} [folder]
 * @returns {Promise<T>}
 */
export async function withLock(step, work, folder = join(CACHE, 'locks')) {
  const lock = join(folder, step.replaceAll(' ', '-'));
  mkdirSync(folder, { recursive: true });
  for (let tries = 0; !take(lock); tries++) {
    if (tries === 0) say(`Waiting for another run to finish with ${step}…`);
    await clearIfAbandoned(lock);
    await sleep(POLL_MS, undefined, { signal: interruption });
  }
  const heartbeat = setInterval(() => utimesSync(lock, new Date(), new Date()), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await removeFolder(lock);
  }
}

/** @param {string} lock */
function take(lock) {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EEXIST') return false;
    throw error;
  }
}

/** @param {string} lock */
function isAbandoned(lock) {
  const stats = statSync(lock, { throwIfNoEntry: false });
  return stats !== undefined && Date.now() - stats.mtimeMs > ABANDONED_MS;
}

/** @param {string} lock */
async function clearIfAbandoned(lock) {
  // Without a guard, a second waiter could clear the fresh lock that the first has just taken.
  const guard = `${lock}.clearing`;
  if (isAbandoned(guard)) await removeFolder(guard);
  if (!isAbandoned(lock) || !take(guard)) return;
  if (isAbandoned(lock)) await removeFolder(lock);
  await removeFolder(guard);
}
