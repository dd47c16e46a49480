// What scenarios and rosters have in common, for the code that copies them in and out of the library.
import { roster, scenario, type Roster, type Scenario } from '#shared/battle/model';
import { withRules } from '#shared/battle/scenario-edits';
import { freeName } from '#shared/names';
import { count } from '#shared/words';
import { newId } from '../storage/layout';
import type { Store } from '../storage/store';
import { rosterShelf, scenarioShelf, type Shelf } from './shelf';

export interface ItemKind<Item> {
  folder: 'scenarios' | 'rosters';
  schema: { parse: (value: unknown) => Item };
  shelf: (store: Store) => Shelf<Item>;
  nameOf: (item: Item) => string;
  renamed: (item: Item, name: string) => Item;
  /** "12 troops". */
  holds: (item: Item) => string;
}

export const SCENARIO_ITEMS: ItemKind<Scenario> = {
  folder: 'scenarios',
  schema: scenario,
  shelf: scenarioShelf,
  nameOf: ({ rules }) => rules.name,
  renamed: (item, name) => withRules(item, { name }),
  holds: ({ table }) => `${count(table.terrain.length, 'piece')} of terrain and ${count(table.walls.length, 'wall')}`,
};

export const ROSTER_ITEMS: ItemKind<Roster> = {
  folder: 'rosters',
  schema: roster,
  shelf: rosterShelf,
  nameOf: ({ name }) => name,
  renamed: (item, name) => ({ ...item, name }),
  holds: ({ profiles }) => count(profiles.length, 'troop'),
};

/** Adds an item beside the others. */
export async function addItem<Item>(
  store: Store,
  kind: ItemKind<Item>,
  item: Item,
  wanted: string,
  id = newId(),
): Promise<{ id: string; name: string }> {
  const shelf = kind.shelf(store);
  const { items } = await shelf.list();
  const name = freeName(
    wanted,
    items.filter(({ discarded }) => !discarded).map((other) => kind.nameOf(other.item)),
  );
  shelf.save(id, kind.renamed(item, name));
  return { id, name };
}
