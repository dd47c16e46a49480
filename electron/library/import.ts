// Adds the library's part of an imported campaign. Nothing is overwritten, and what is here already is not doubled.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { LibraryCounts } from '#shared/api/archive';
import { freeName, withRoomForSuffix } from '#shared/names';
import { picturesIn } from '#shared/pictures';
import type { OpponentSheet } from '#shared/scuffle/model';
import { readEntry } from '../storage/archive/contents';
import type { Files } from '../storage/archive/format';
import type { Fields } from '../storage/format';
import { newId } from '../storage/layout';
import type { Store } from '../storage/store';
import { addItem, ROSTER_ITEMS, SCENARIO_ITEMS, type ItemKind } from './items';
import { OPPONENTS_FILE, readOpponents, replaceOpponent } from './opponents';
import { addLibraryPicture, readLibraryPicture } from './pictures';
import { checkScenario } from './scenario-file';

type Arrival<Item> = [id: string, item: Item];

function itemsIn<Item>(files: Files, kind: ItemKind<Item>, check?: (item: Item) => void): Arrival<Item>[] {
  const parse = (fields: Fields): Item => {
    const item = kind.schema.parse(fields.item);
    check?.(item);
    return item;
  };
  return [...files]
    .filter(([path]) => path.startsWith(`library/${kind.folder}/`))
    .map(([path, bytes]) => [basename(path, '.json'), readEntry({ schema: { parse } }, path, bytes)]);
}

/** Whether the names match, allowing for a number that an earlier import may have added. */
const isNamesake = (here: string, arriving: string): boolean =>
  here === arriving || here.replace(/ \d+$/, '') === withRoomForSuffix(arriving);

const asSaved = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Gives the id that each has here, by the one that it came with, and how many were new. */
async function addItems<Item>(store: Store, kind: ItemKind<Item>, arrivals: Arrival<Item>[]) {
  const shelf = kind.shelf(store);
  const here = (await shelf.list()).items.filter(({ discarded }) => !discarded);
  const ids = new Map<string, string>();
  let added = 0;
  for (const [id, item] of arrivals) {
    const name = kind.nameOf(item);
    const isSame = (other: Item): boolean =>
      isNamesake(kind.nameOf(other), name) && isDeepStrictEqual(asSaved(kind.renamed(other, name)), asSaved(item));
    const twin = here.find((other) => isSame(other.item));
    const taken = await shelf.read(id);
    const freeId = !taken.ok && taken.cause === 'missing' ? id : newId();
    ids.set(id, twin?.id ?? (await addItem(store, kind, item, name, freeId)).id);
    if (!twin) added++;
  }
  return { ids, added };
}

async function addOpponents(store: Store, sheets: OpponentSheet[]): Promise<number> {
  let added = 0;
  for (const sheet of sheets.toReversed()) {
    const here = (await readOpponents(store)).opponents;
    const isSame = (other: OpponentSheet): boolean =>
      isNamesake(other.name, sheet.name) && isDeepStrictEqual(asSaved({ ...other, name: sheet.name }), asSaved(sheet));
    if (here.some(isSame)) continue;
    const name = freeName(
      sheet.name,
      here.map((other) => other.name),
    );
    await replaceOpponent(store, name, { ...sheet, name });
    added++;
  }
  return added;
}

/** Checks all of it before it writes anything. Gives how much was new. */
export async function addToLibrary(store: Store, files: Files): Promise<LibraryCounts> {
  const [rosters, scenarios] = [itemsIn(files, ROSTER_ITEMS), itemsIn(files, SCENARIO_ITEMS, checkScenario)];
  const listed = files.get('library/opponents.json');
  const sheets = listed ? readEntry(OPPONENTS_FILE, 'library/opponents.json', listed).opponents : [];

  for (const picture of picturesIn([rosters, scenarios, sheets])) {
    const bytes = files.get(`library/assets/${picture}`) ?? files.get(`assets/${picture}`);
    if (bytes && !(await readLibraryPicture(store, picture))) await addLibraryPicture(store, bytes);
  }
  const opponents = await addOpponents(store, sheets);
  const { ids, added } = await addItems(store, ROSTER_ITEMS, rosters);
  // A scenario names the roster that its troops came from, whose id may be another here.
  const relink = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? (ids.get(value) ?? value) : value;
  const relinked = JSON.parse(JSON.stringify(scenarios), relink) as typeof scenarios;
  const counts = { scenarios: (await addItems(store, SCENARIO_ITEMS, relinked)).added, rosters: added, opponents };
  await store.flush();
  return counts;
}
