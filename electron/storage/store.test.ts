import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { SETTINGS } from './layout';
import { Settings } from './settings';
import { temporaryFolder } from './testing/folder';

const NOTE = join('notes', 'one.json');
const note = z.object({ text: z.string() });

test('says "saved" only once the latest write is on disk, compact and with its format', async () => {
  const folder = temporaryFolder();
  const seen = [];
  const store = folder.store(() => seen.push(store.status.is === 'saved' ? folder.text(NOTE) : store.status.is));
  store.write(NOTE, { text: 'first' });
  // By now the first write is under way.
  await new Promise(setImmediate);
  store.write(NOTE, { text: 'Zoë' });
  await store.flush();
  expect(seen).toEqual(['saving', '{"format":2,"text":"Zoë"}']);
  expect(readdirSync(join(folder.root, 'notes'))).toEqual(['one.json', 'one.json.prev']);
  expect(await folder.store().read({ schema: note }, NOTE)).toEqual({ ok: true, value: { text: 'Zoë' } });
});

test('a missing file is null, and no fault', async () => {
  expect(await temporaryFolder().store().read({ schema: note }, NOTE)).toEqual({ ok: true, value: null });
});

test.each([
  ['UTF-8 with a byte-order mark', (json) => `\uFEFF${json}`],
  ['UTF-16', (json) => Buffer.from(`\uFEFF${json}`, 'utf16le')],
])('reads a file that an editor saved as %s', async (_, encode) => {
  const folder = temporaryFolder();
  folder.put(NOTE, encode('{\r\n"format": 1, "text": "Zoë"}\r\n'));
  expect(await folder.store().read({ schema: note }, NOTE)).toEqual({ ok: true, value: { text: 'Zoë' } });
});

test.each([
  ['', 'it is empty'],
  ['{"format":1,"te', 'not valid JSON'],
  ['null', 'does not hold a saved object'],
  ['{"text":"a"}', 'no format number'],
  ['{"format":3,"text":"a"}', 'a newer version'],
  ['{"format":1,"text":4}', 'text: '],
])('refuses %j, naming the file and saying "%s"', async (content, why) => {
  const folder = temporaryFolder();
  const path = folder.put(NOTE, content);
  const { error } = await folder.store().read({ schema: note }, NOTE);
  expect(error).toContain(path);
  expect(error).toContain(why);
});

test('a failed write is reported, holds up no other, can still be read, and is retried unasked', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = temporaryFolder();
  folder.put('notes', 'a file where the folder should be');
  let reported = () => {};
  const store = folder.store(() => reported());
  store.write(NOTE, { text: 'kept' });
  store.write('other.json', { text: 'fine' });
  await store.flush();
  expect(store.status).toEqual({ is: 'failed', reason: expect.stringContaining('notes') });
  expect(folder.text('other.json')).toContain('fine');
  expect(await store.read({ schema: note }, NOTE)).toEqual({ ok: true, value: { text: 'kept' } });
  expect(await store.list('notes')).toEqual(['one.json']);

  folder.remove('notes');
  await new Promise((resolve) => {
    reported = resolve;
    vi.runOnlyPendingTimers();
  });
  expect(store.status).toEqual({ is: 'saved' });
  expect(folder.text(NOTE)).toContain('kept');
});

test('settings from a newer version are left untouched, and changes last in memory', async () => {
  const folder = temporaryFolder();
  folder.put(SETTINGS, '{"format":9}');
  const store = folder.store();
  const settings = await Settings.load(store);
  settings.change({ campaign: 'tuesday' });
  await store.flush();
  expect([folder.text(SETTINGS), settings.values.campaign]).toEqual(['{"format":9}', 'tuesday']);
});
