import { join } from 'node:path';
import { z } from 'zod';
import { scenario, roster } from '#shared/battle/model';
import { fileId } from '#shared/campaign/model';
import { moment } from '#shared/schemas';
import { faultIn, type Fault, type Read } from '../storage/fault';
import type { Migrations } from '../storage/format';
import { scenarioToFormat2 } from '../games/battle/migrations';
import { ROSTERS, SCENARIOS } from '../storage/layout';
import type { Store } from '../storage/store';

/** A discarded item stays in its file, so that it can be brought back. */
export interface Shelved<Item> {
  id: string;
  item: Item;
  changedAt: string;
  discarded: boolean;
}

/** One kind of thing in the referee's library, which all campaigns share. Each has a file of its own. */
export class Shelf<Item> {
  readonly #kind;

  constructor(
    private readonly store: Store,
    private readonly folder: string,
    item: z.ZodType<Item>,
    migrations?: Migrations,
  ) {
    this.#kind = { schema: z.object({ item, changedAt: moment, discarded: z.boolean() }), migrations };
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
    const read = await this.read(id);
    if (!read.ok) throw new Error(read.error);
    return read.value.item;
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

  save(id: string, item: Item, discarded = false): void {
    this.store.write(this.fileOf(id), { item, changedAt: new Date().toISOString(), discarded });
  }
}

export const scenarioShelf = (store: Store) =>
  new Shelf(store, SCENARIOS, scenario, { 2: (saved) => ({ ...saved, item: scenarioToFormat2(saved.item) }) });
export const rosterShelf = (store: Store) => new Shelf(store, ROSTERS, roster);
