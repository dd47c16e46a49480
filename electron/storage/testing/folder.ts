import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { GAMES } from '../../games/registry';
import { Store } from '../store';

function remove(path) {
  if (!statSync(path).isDirectory()) return unlinkSync(path);
  for (const name of readdirSync(path)) remove(join(path, name));
  rmdirSync(path);
}

/** A real folder that lasts for one test. */
export function temporaryFolder() {
  const root = mkdtempSync(join(tmpdir(), 'referee-test-'));
  const stores = [];
  onTestFinished(async () => {
    await Promise.all(stores.map((store) => store.idle()));
    await rm(root, { recursive: true, force: true });
  });
  return {
    root,
    put(path, content) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
      return join(root, path);
    },
    text: (path) => readFileSync(join(root, path), 'utf8'),
    remove: (path) => remove(join(root, path)),
    /** A store that knows only what is on disk, as after a restart. */
    store(onStatus, games = GAMES) {
      stores.push(new Store(root, games, onStatus));
      return stores.at(-1);
    },
  };
}
