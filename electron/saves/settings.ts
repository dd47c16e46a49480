import { z } from 'zod';
import { fileId } from '#shared/campaign/model';
import { SETTINGS } from './layout';
import type { Store } from './store';

const schema = z.object({ campaign: fileId.nullable().default(null) });

type Values = z.infer<typeof schema>;

/** What the app remembers on this machine. */
export class Settings {
  private constructor(
    private readonly store: Store,
    public values: Values,
    /** Why the file could not be read. It is then left alone, and changes last until the app closes. */
    readonly problem: string | null,
  ) {}

  static async load(store: Store): Promise<Settings> {
    const read = await store.read(SETTINGS, schema);
    return new Settings(store, (read.ok ? read.value : null) ?? schema.parse({}), read.ok ? null : read.error);
  }

  change(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    if (!this.problem) this.store.write(SETTINGS, this.values);
  }
}
