import { mkdirSync, mkdtempSync, readdirSync, utimesSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withLock } from './lock.mjs';

vi.mock('./messages.mjs');

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'sor-lock-'))));
afterEach(() => rm(folder, { recursive: true }));

test('a second run waits for the first', async () => {
  const steps = [];
  const work = (name) => async () => {
    steps.push(`${name} starts`);
    await sleep(150);
    steps.push(`${name} ends`);
  };
  await Promise.all([withLock('app', work('a'), folder), withLock('app', work('b'), folder)]);
  expect(steps).toEqual(['a starts', 'a ends', 'b starts', 'b ends']);
});

test('a step that fails gives the lock back', async () => {
  await expect(withLock('app', () => Promise.reject(new Error('broken')), folder)).rejects.toThrow('broken');
  expect(readdirSync(folder)).toEqual([]);
});

test('a lock left by a killed run expires', async () => {
  mkdirSync(join(folder, 'app'));
  utimesSync(join(folder, 'app'), new Date(0), new Date(0));
  expect(await withLock('app', async () => 'done', folder)).toBe('done');
});
