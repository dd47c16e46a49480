import { z } from 'zod';
import { heldRequest } from '#shared/api/request';
import { fileId } from '#shared/campaign/model';
import { PAPERS } from '#shared/paper';
import type { Fault } from './fault';
import type { Migrations } from './format';
import { previousFile, SETTINGS } from './layout';
import { copyAside } from './set-aside';
import type { Store } from './store';

const general = z.object({
  campaign: fileId.nullable().default(null),
  paper: z.enum(PAPERS).optional(),
  /** Players were invited when the app last ran, so the invitation's own file is worth reading. */
  inviting: z.boolean().optional(),
  /** What would save the field that is being typed in, and the campaign that was open. */
  typing: heldRequest.extend({ campaign: fileId.nullable() }).optional(),
});

/** What the app remembers on this machine. A damaged file is replaced without asking, as it holds little. */
export class Settings<Values extends object = z.infer<typeof general>> {
  private constructor(
    private readonly store: Store,
    private readonly file: string,
    public values: Values,
    /** Why the file is left alone, if it is. Changes then last until the app closes. */
    readonly fault: Fault | null = null,
    /** What was done about a damaged or missing file. */
    readonly repaired: string | null = null,
  ) {}

  static load(store: Store): Promise<Settings> {
    return Settings.loadFile(store, SETTINGS, general);
  }

  /** The schema must have a default for everything. */
  static async loadFile<Values extends object>(
    store: Store,
    file: string,
    schema: z.ZodType<Values>,
    migrations?: Migrations,
  ): Promise<Settings<Values>> {
    const read = await store.read({ schema, migrations }, file);
    if (read.ok && read.value) return new Settings(store, file, read.value);
    const previous = await store.read({ schema, migrations }, previousFile(file));
    const earlier = previous.ok ? previous.value : null;
    const values = earlier ?? schema.parse({});
    if (read.ok && !earlier) return new Settings(store, file, values);

    const kept = !read.ok && read.cause === 'damaged' && (await copyAside(store.root, file).catch(() => null));
    if (!read.ok && !kept) return new Settings(store, file, values, read);
    store.write(file, values);
    const what = read.ok ? 'The settings were missing.' : `${read.error} It is kept as ${String(kept)}.`;
    const instead = earlier ? 'The settings from before the last change' : 'The usual settings';
    return new Settings(store, file, values, null, `${what} ${instead} are in use. No campaign is affected.`);
  }

  change(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    if (!this.fault) this.store.write(this.file, this.values);
  }
}
