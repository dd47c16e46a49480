// The library's files as restore points and recovery see them: by name, and in the referee's words.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { count } from '#shared/words';
import { faultIn, type Read } from '../storage/fault';
import { fileIn, THE_LIBRARY } from '../storage/layout';
import type { Previewer } from '../storage/points/preview';
import { listChanges } from '../storage/points/preview-campaign';
import { otherName, type Described } from '../storage/recovery/conflicts';
import type { Store } from '../storage/store';
import { ROSTER_ITEMS, SCENARIO_ITEMS, addItem, type ItemKind } from './items';
import { readOpponentsFile } from './opponents';

export const OPPONENTS_NAME = 'opponents.json';
export const OPPONENTS_SUBJECT = 'Your list of opponents';

interface LibraryFile extends Described {
  /** Without its history. */
  content: unknown;
  isDiscarded?: boolean;
}

export const nounOf = (name: string): string =>
  name === OPPONENTS_NAME ? 'list of opponents' : name.startsWith('rosters/') ? 'roster' : 'scenario';

async function readItem<Item>(
  store: Store,
  kind: ItemKind<Item>,
  name: string,
  from: string,
): Promise<Read<LibraryFile>> {
  const read = await kind.shelf(store).read(basename(name, '.json'), from);
  if (!read.ok) return read;
  const { item, discarded } = read.value;
  const title = kind.nameOf(item);
  const addAsNew = () => addItem(store, kind, item, otherName(title));
  const subject = `The ${nounOf(name)} “${title}”`;
  return { ok: true, value: { subject, holds: kind.holds(item), addAsNew, content: item, isDiscarded: discarded } };
}

/** With `from`, it reads that copy of the file instead. */
export async function readLibraryFile(
  store: Store,
  name: string,
  from = fileIn(THE_LIBRARY, name),
): Promise<Read<LibraryFile>> {
  if (name.startsWith('rosters/')) return readItem(store, ROSTER_ITEMS, name, from);
  if (name !== OPPONENTS_NAME) return readItem(store, SCENARIO_ITEMS, name, from);
  const read = await readOpponentsFile(store, from);
  if (!read.ok) return read;
  if (!read.value) return faultIn(store.root, from, 'missing');
  return {
    ok: true,
    value: { subject: OPPONENTS_SUBJECT, holds: count(read.value.length, 'opponent'), content: read.value },
  };
}

export const libraryPreviewer = (store: Store): Previewer => ({
  async titleOf(name) {
    const file = await readLibraryFile(store, name);
    return file.ok ? file.value.subject : null;
  },
  async compare(name, copy) {
    const [now, then] = [await readLibraryFile(store, name), await readLibraryFile(store, name, copy)];
    if (!then.ok) return null;
    const { subject: what, holds, content, isDiscarded } = then.value;
    if (!now.ok) return [{ what, how: `Comes back, with ${holds}.` }];
    if (name === OPPONENTS_NAME) {
      const nameOf = (sheet: { name: string }): string => sheet.name;
      return listChanges(
        what,
        [now.value.content, content] as [{ name: string }[], { name: string }[]],
        nameOf,
        nameOf,
      );
    }
    if (isDiscarded !== now.value.isDiscarded) {
      return [{ what, how: isDiscarded ? 'Is discarded again.' : `Comes back, with ${holds}.`, isLoss: isDiscarded }];
    }
    if (isDeepStrictEqual(now.value.content, content)) return [];
    return [{ what, how: `Goes back to how it was then, with ${holds}. Now: ${now.value.holds}.` }];
  },
  summarise(copies) {
    const inFolder = (folder: string): number => [...copies.keys()].filter((name) => name.startsWith(folder)).length;
    const own = copies.has(OPPONENTS_NAME) ? ', your opponents' : '';
    const holds = `${count(inFolder('scenarios/'), 'scenario')}, ${count(inFolder('rosters/'), 'roster')}${own}`;
    return Promise.resolve({ name: null, holds, remark: 'Scenarios and rosters that were added later stay.' });
  },
});
