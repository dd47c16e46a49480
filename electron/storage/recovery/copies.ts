import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readBytes, writeDurably } from '../durable-file';
import type { Read } from '../fault';
import { contentFile, fileIn, previousFile } from '../layout';
import type { RestorePoints } from '../points/restore-points';
import { copyAside } from '../set-aside';
import type { Store } from '../store';

/** A sound copy of a file. */
export interface Copy<T> {
  value: T;
  path: string;
  /** "the save before the last, of 3 May, 19:40". */
  source: string;
}

type Reader<T> = (from: string) => Promise<Read<T | null>>;

export const when = (moment: string | number): string =>
  new Date(moment).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

async function previousCopy<T>(
  store: Store,
  file: string,
  read: Reader<T>,
): Promise<(Copy<T> & { at: number }) | null> {
  const path = previousFile(file);
  const [copy, facts] = [await read(path), await stat(join(store.root, path)).catch(() => null)];
  if (!copy.ok || copy.value === null || !facts) return null;
  return { value: copy.value, path, source: `the save before the last (${when(facts.mtimeMs)})`, at: facts.mtimeMs };
}

/** The later of a file's previous save and its newest sound copy in a restore point. */
export async function newestCopy<T>(points: RestorePoints, name: string, read: Reader<T>): Promise<Copy<T> | null> {
  const previous = await previousCopy(points.store, fileIn(points.owner, name), read);
  const tried = new Set<string>();
  for (const { at, label, files } of (await points.list()).points) {
    if (previous && Date.parse(at) < previous.at) break;
    const hash = files.find((file) => file.name === name)?.hash;
    if (hash === undefined || tried.has(hash)) continue;
    tried.add(hash);
    const path = contentFile(points.owner, hash);
    const copy = (await points.contents.read(hash)) && (await read(path));
    if (copy?.ok && copy.value !== null) {
      return { value: copy.value, path, source: `the restore point of ${when(at)} (${label})` };
    }
  }
  return previous;
}

/** Puts a copy in a file's place, and says where what was there is kept. */
export async function putBack(store: Store, file: string, copy: string): Promise<string | null> {
  const bytes = await readBytes(join(store.root, copy));
  if (!bytes) throw new Error('The copy has gone.');
  const kept = await copyAside(store.root, file);
  await writeDurably(join(store.root, file), bytes);
  await store.outside.accept(file);
  return kept;
}
