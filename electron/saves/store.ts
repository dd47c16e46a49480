import { stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { Low } from 'lowdb';
import { z } from 'zod';
import type { SaveStatus } from '#shared/campaign/views';
import { messageOf } from '#shared/result';
import { describeIssues } from '#shared/schemas';
import { DurableFile, namesIn, reasonFor } from './durable-file';
import { faultIn, type Fault, type Read } from './fault';
import { BadContent } from './limits';
import { migrate, MIGRATIONS } from './migrations';
import { copyAside } from './set-aside';
import { Snapshot } from './snapshot';

/** The version of every file that the app writes. */
export const FORMAT = MIGRATIONS.length + 1;

const RETRY_MS = 2000;
const ABSENT = {};

const versioned = z.looseObject({ format: z.int().min(1) });

/**
 * The lowdb files under one folder. A write is queued at once and flushed in the background, one at a time, the
 * latest for each file winning. Until it is on disk, reading gives what was queued, so play survives a full disk.
 */
export class Store {
  readonly #unsaved = new Map<string, Low>();
  /** Files that were read in an older format, and are still so on disk. */
  readonly #outdated = new Set<string>();
  readonly #snapshots = new Set<Snapshot>();
  #chores: Promise<unknown> = Promise.resolve();
  #flushing: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  readonly format: number;
  status: SaveStatus = { is: 'saved' };
  /** Keeps a file of an older format before it is first written over. If this fails, so does the write. */
  beforeUpgrade = (path: string): Promise<unknown> => copyAside(this.root, path);

  constructor(
    readonly root: string,
    private readonly onStatus: () => void = () => undefined,
    private readonly migrations = MIGRATIONS,
  ) {
    this.format = migrations.length + 1;
  }

  /** Null if there is no such file. With `from`, it reads that copy of the file instead. */
  async read<T>(path: string, schema: z.ZodType<T>, from = path): Promise<Read<T | null>> {
    const refuse = (cause: Fault['cause'], why: string): Fault => faultIn(this.root, from, cause, why);
    let db = this.#unsaved.get(from);
    try {
      if (!db) await (db = new Low(new DurableFile(join(this.root, from)), ABSENT)).read();
    } catch (error) {
      return refuse(error instanceof BadContent ? 'damaged' : 'locked', messageOf(error));
    }
    if (db.data === ABSENT) return { ok: true, value: null };
    const saved = versioned.safeParse(db.data).data;
    if (!saved) return refuse('damaged', 'it has no format number');
    const { format } = saved;
    if (format > this.format) {
      return refuse('newer', `a newer version of the app wrote it (format ${format}; this one reads ${this.format})`);
    }
    if (format < this.format) this.#outdated.add(from);
    try {
      return { ok: true, value: schema.parse(migrate(this.migrations, saved, format, path)) };
    } catch (error) {
      const why = error instanceof z.ZodError ? describeIssues(error) : `it does not fit format ${format}`;
      return refuse('damaged', why);
    }
  }

  write(path: string, data: object): void {
    // The format goes first, and is this version's even if the data brought its own.
    const versionedData = Object.assign({ format: 0 }, data, { format: this.format });
    this.#unsaved.set(path, new Low(new DurableFile(join(this.root, path)), versionedData));
    if (this.status.is === 'saved') this.#report({ is: 'saving' });
    void this.flush();
  }

  /** Runs work that play need not wait for, one piece at a time. It must not wait for `flush`, which may wait for it. */
  chore<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#chores.then(work);
    this.#chores = done.catch(() => undefined);
    return done;
  }

  /** A chore that sees the files as they are at this call, whatever is saved before it gets to them. */
  withSnapshot<T>(work: (snapshot: Snapshot) => Promise<T>, { onlyWritten = false } = {}): Promise<T> {
    const snapshot = new Snapshot(this.root, onlyWritten ? [] : this.#unsaved);
    this.#snapshots.add(snapshot);
    return this.chore(() => work(snapshot).finally(() => this.#snapshots.delete(snapshot)));
  }

  /** Settles once nothing is being written, restore points included. Wait for it before moving a campaign's folder. */
  async idle(): Promise<void> {
    await this.flush();
    await this.#chores;
  }

  /** The names in a folder, with those still to be written. */
  async list(folder: string): Promise<string[]> {
    const queued = [...this.#unsaved.keys()].flatMap((path) => relative(folder, path).split(sep, 1));
    const written = await namesIn(join(this.root, folder));
    return [...new Set([...written, ...queued.filter((name) => name !== '..')])];
  }

  /** Changes whenever the file does; null while it is not on disk as it stands. */
  async stamp(path: string): Promise<string | null> {
    const file = this.#unsaved.has(path) ? null : await stat(join(this.root, path)).catch(() => null);
    return file && `${file.size}:${file.mtimeMs}`;
  }

  /** Settles once everything queued is on disk or has failed, which `status` then says. */
  flush(): Promise<void> {
    return (this.#flushing ??= this.#drain());
  }

  async #drain(): Promise<void> {
    clearTimeout(this.#retry);
    // Lets the reply to the action that is being saved go out first.
    await new Promise(setImmediate);
    const failed = new Map<Low, unknown>();
    const next = () => [...this.#unsaved].find(([, db]) => !failed.has(db));
    for (let due = next(); due; due = next()) {
      const [path, db] = due;
      try {
        if (this.#outdated.has(path)) await this.beforeUpgrade(path);
        for (const snapshot of this.#snapshots) await snapshot.hold(path);
        await db.write();
        this.#outdated.delete(path);
        if (this.#unsaved.get(path) === db) this.#unsaved.delete(path);
      } catch (error) {
        failed.set(db, error);
      }
    }
    this.#flushing = null;
    if (this.#unsaved.size === 0) {
      this.#report({ is: 'saved' });
      return;
    }
    const error = [...failed.values()].at(-1);
    this.#report({ is: 'failed', reason: reasonFor(error) });
    this.#retry = setTimeout(() => void this.flush(), RETRY_MS).unref();
  }

  #report(status: SaveStatus): void {
    this.status = status;
    this.onStatus();
  }
}
