// Sync programs, and the app itself, keep a second version of a file beside it, under a longer name.
import { join } from 'node:path';
import { readBytes } from './durable-file';
import { fileIn, isWork, workOf } from './layout';
import type { Store } from './store';

export interface OtherVersion {
  /** Such as "games/ID (Sam's conflicted copy).json", "games/ID-LAPTOP.json" or "campaign 2.json". */
  name: string;
  /** The name of the file that it is a version of, which may be gone. */
  of: string;
}

function originalOf(name: string, names: readonly string[]): string | undefined {
  const stems = names.map((each) => each.slice(0, -'.json'.length)).sort((a, b) => b.length - a.length);
  const stem = stems.find((each) => name.startsWith(each) && /^[^a-z0-9]/.test(name.slice(each.length)));
  const original = `${stem ?? /^\w+\/[a-z0-9]+(-[a-z0-9]+)*/.exec(name)?.[0] ?? ''}.json`;
  return isWork(original) ? original : undefined;
}

/** Those that differ from their originals. */
export async function otherVersionsOf(store: Store, owner: string): Promise<OtherVersion[]> {
  const { file, folders } = workOf(owner);
  const names = await store.list(fileIn(owner, '')).catch((): string[] => []);
  for (const folder of folders) {
    for (const name of await store.list(fileIn(owner, folder)).catch(() => [])) names.push(`${folder}/${name}`);
  }
  const originals = [file, ...names.filter(isWork)];
  const bytesOf = (name: string) => readBytes(join(store.root, fileIn(owner, name))).catch(() => null);
  const others: OtherVersion[] = [];
  for (const name of names.filter((each) => each.endsWith('.json') && !isWork(each)).sort()) {
    const of = originalOf(name, originals);
    if (of === undefined) continue;
    const [bytes, original] = [await bytesOf(name), await bytesOf(of)];
    if (!bytes || !original?.equals(bytes)) others.push({ name, of });
  }
  return others;
}
