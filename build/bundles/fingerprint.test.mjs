import { mkdirSync, mkdtempSync, renameSync, unlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { fingerprint } from './fingerprint.mjs';

let root;
const file = (name) => join(root, 'shared', 'battle', name);

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'sor-fingerprint-'));
  mkdirSync(file(''), { recursive: true });
  writeFileSync(file('unit.ts'), 'one');
});
afterEach(() => rm(root, { recursive: true }));

test.each([
  ['an edit', true, () => writeFileSync(file('unit.ts'), 'two')],
  ['a new name', true, () => renameSync(file('unit.ts'), file('troop.ts'))],
  ['a deletion', true, () => unlinkSync(file('unit.ts'))],
  ['saving the same text', false, () => writeFileSync(file('unit.ts'), 'one')],
  ['a new unit test', false, () => writeFileSync(file('unit.test.ts'), 'test')],
])('%s makes a bundle stale: %s', (_, isStale, change) => {
  const before = fingerprint(root, ['shared']);
  change();
  expect(fingerprint(root, ['shared']) !== before).toBe(isStale);
});
