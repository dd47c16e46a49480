import { join } from 'node:path';
import { z } from 'zod';
import { scenario, roster } from '#shared/battle/model';
import { fileId } from '#shared/campaign/model';
import { history, labelsOf, NO_HISTORY, record, travel } from '#shared/history';
import type { Direction, Edit, History, HistoryLabels } from '#shared/history';
import { moment } from '#shared/schemas';
import { faultIn, type Fault, type Read } from '../storage/fault';
import type { Migrations } from '../storage/format';
import { scenarioToFormat2 } from '../games/battle/migrations';
import { ROSTERS, SCENARIOS } from '../storage/layout';
import type { Store } from '../storage/store';
import { rosterEditLabel, scenarioEditLabel } from './edit-labels';

/** A discarded item stays in its file, so that it can be brought back. */
export interface Shelved<Item> {
  id: string;
  item: Item;
  changedAt: string;
  discarded: boolean;
  /** Absent until the item is first edited. */
  history?: History;
}

/** One kind of thing in the referee's library, which all campaigns share. Each has a file of its own. */
export class Shelf<Item> {
  readonly #kind;

  constructor(
    private readonly store: Store,
    private readonly folder: string,
    private readonly item: z.ZodType<Item>,
    private readonly labelOf: (before: Item, after: Item) => string,
    migrations?: Migrations,
  ) {
    const schema = z.object({ item, changedAt: moment, discarded: z.boolean(), history: history.optional() });
    this.#kind = { schema, migrations };
  }

  fileOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  async read(id: string, from = this.fileOf(id)): Promise<Read<Shelved<Item>>> {
    const read = await this.store.read(this.#kind, from);
    if (!read.ok) return read;
    return read.value ? { ok: true, value: { ...read.value, id } } : faultIn(this.store.root, from, 'missing');
  }

  async get(id: string): Promise<Item> {
    return (await this.#need(id)).item;
  }

  /** All that can be read, the latest first, and why the others cannot. */
  async list(): Promise<{ items: Shelved<Item>[]; faults: Fault[] }> {
    const ids = (await this.store.list(this.folder)).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
    const found = await Promise.all(ids.filter((id) => fileId.safeParse(id).success).map((id) => this.read(id)));
    const items = found.filter((read) => read.ok).map(({ value }) => value);
    return {
      items: items.sort((a, b) => b.changedAt.localeCompare(a.changedAt)),
      faults: found.filter((read) => !read.ok),
    };
  }

  /** Adds an item, with no history. */
  save(id: string, item: Item): void {
    this.#write({ id, item, discarded: false });
  }

  /** Saves a change as a step of the item's history. With no label, it is named after the part that differs. */
  async edit(id: string, item: Item, { label, merge }: Partial<Edit> = {}): Promise<HistoryLabels> {
    const read = await this.read(id);
    if (!read.ok && read.cause !== 'missing') throw new Error(read.error);
    // If the file has been deleted under the editor, the editor's copy is all that is left.
    const { item: before, history: past = NO_HISTORY } = read.ok ? read.value : { item };
    const history = record(past, before, item, { label: label ?? this.labelOf(before, item), merge });
    if (history !== past || !read.ok) this.#write({ id, item, discarded: false, history });
    return labelsOf(history);
  }

  /** Undoes or redoes a step, if there is one. */
  async travel(id: string, direction: Direction): Promise<{ value: Item; history: HistoryLabels }> {
    const shelved = await this.#need(id);
    const { item, history: past = NO_HISTORY } = shelved;
    if (past[direction].length === 0) return { value: item, history: labelsOf(past) };
    const travelled = travel(direction, past, item, this.item);
    if (!travelled.ok) throw new Error(travelled.error);
    const { value, history } = travelled.value;
    this.#write({ ...shelved, item: value, history });
    return { value, history: labelsOf(history) };
  }

  async historyLabels(id: string): Promise<HistoryLabels> {
    return labelsOf((await this.#need(id)).history ?? NO_HISTORY);
  }

  async setDiscarded(id: string, discarded: boolean): Promise<void> {
    this.#write({ ...(await this.#need(id)), discarded });
  }

  async #need(id: string): Promise<Shelved<Item>> {
    const read = await this.read(id);
    if (!read.ok) throw new Error(read.error);
    return read.value;
  }

  #write({ id, item, discarded, history }: Omit<Shelved<Item>, 'changedAt'>): void {
    this.store.write(this.fileOf(id), {
      item,
      changedAt: new Date().toISOString(),
      discarded,
      ...(history && { history }),
    });
  }
}

export const scenarioShelf = (store: Store) =>
  new Shelf(store, SCENARIOS, scenario, scenarioEditLabel, {
    2: (saved) => ({ ...saved, item: scenarioToFormat2(saved.item) }),
  });
export const rosterShelf = (store: Store) => new Shelf(store, ROSTERS, roster, rosterEditLabel);
