import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../storage/testing/folder';
import { DialogFolders } from './dialog-folders';

test('each kind of file has its folder, and otherwise the latest that is still there', async () => {
  const { root, put } = temporaryFolder();
  const [maps, stick] = ['maps/a', 'stick/a'].map((file) => dirname(put(file, '')));
  const restarted = () => new DialogFolders(join(root, 'dialogs.json'));
  expect(await restarted().lastFor('csv')).toBeUndefined();
  await restarted().remember('uvtt', maps);
  await restarted().remember('csv', stick);
  expect(await restarted().lastFor('uvtt')).toBe(maps);
  expect(await restarted().lastFor('pdf')).toBe(stick);
  await rm(stick, { recursive: true });
  expect(await restarted().lastFor('csv')).toBe(maps);
});

test('a damaged file is started again', async () => {
  const { root, put } = temporaryFolder();
  const folders = new DialogFolders(put('dialogs.json', '{"format":2,"folders":'));
  expect(await folders.lastFor('csv')).toBeUndefined();
  await folders.remember('csv', root);
  expect(await folders.lastFor('csv')).toBe(root);
});
