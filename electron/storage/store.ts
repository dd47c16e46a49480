import { stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { Low } from 'lowdb';
import type { SaveStatus } from '#shared/campaign/views';
import { messageOf } from '#shared/result';
import type { GameRegistry } from '../games/kind';
import { DurableFile, namesIn, reasonFor } from './durable-file';
import { BadContent, faultIn, type Read } from './fault';
import { FORMAT, NewerFormat, readVersioned, type FileKind } from './format';
import { OutsideChanges } from './outside-changes';
import { copyAside } from './set-aside';
import { Snapshot } from './snapshot';

const RETRY_MS = 2000;
const ABSENT = {};

/**
 * The lowdb files under one folder. A write is queued at once and flushed in the background, one at a time, the
 * latest for each file winning. Until it is on disk, reading gives what was queued, so play survives a full disk.
 */
export class Store {
  readonly #unsaved = new Map<string, Low>();
  /** Files that were read in an older format, and are still so on disk. */
  readonly #outdated = new Set<string>();
  readonly #snapshots = new Set<Snapshot>();
  #background: Promise<unknown> = Promise.resolve();
  #flushing: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  status: SaveStatus = { is: 'saved' };
  readonly outside: OutsideChanges;
  /** Hears of each file, pictures included, once it is on disk. */
  readonly onWritten = new Set<(path: string) => void>();
  /** Keeps a file of an older format before it is first written over. If this fails, so does the write. */
  beforeUpgrade = (path: string): Promise<unknown> => copyAside(this.root, path);

  constructor(
    readonly root: string,
    readonly games: GameRegistry,
    private readonly onStatus: () => void = () => undefined,
  ) {
    this.outside = new OutsideChanges(root, (path) => this.#unsaved.has(path), onStatus);
  }

  /** Null if there is no such file. */
  async read<T>(kind: FileKind<T>, path: string): Promise<Read<T | null>> {
    try {
      let db = this.#unsaved.get(path);
      if (!db) await (db = new Low(this.#fileAt(path), ABSENT)).read();
      if (db.data === ABSENT) return { ok: true, value: null };
      const { value, format } = readVersioned(kind, db.data);
      if (format < FORMAT) this.#outdated.add(path);
      return { ok: true, value };
    } catch (error) {
      const cause = error instanceof BadContent ? 'damaged' : error instanceof NewerFormat ? 'newer' : 'locked';
      return faultIn(this.root, path, cause, messageOf(error));
    }
  }

  write(path: string, data: object): void {
    // The format goes first, and is this version's even if the data brought its own.
    const versionedData = Object.assign({ format: 0 }, data, { format: FORMAT });
    this.#unsaved.set(path, new Low(this.#fileAt(path), versionedData));
    if (this.status.is === 'saved') this.#report({ is: 'saving' });
    void this.flush();
  }

  /** Runs work that play need not wait for, one piece at a time. It must not wait for `flush`, which may wait for it. */
  inBackground<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#background.then(work);
    this.#background = done.catch(() => undefined);
    return done;
  }

  /** Background work that sees the files as they are at this call, whatever is saved before it gets to them. */
  withSnapshot<T>(work: (snapshot: Snapshot) => Promise<T>, { onlyWritten = false } = {}): Promise<T> {
    const snapshot = new Snapshot(this.root, onlyWritten ? [] : this.#unsaved);
    this.#snapshots.add(snapshot);
    return this.inBackground(() => work(snapshot).finally(() => this.#snapshots.delete(snapshot)));
  }

  /** Settles once nothing is being written, restore points included. Wait for it before moving a campaign's folder. */
  async idle(): Promise<void> {
    await this.flush();
    await this.#background;
  }

  /** The files whose latest content is not on disk. */
  get unsaved(): string[] {
    return [...this.#unsaved.keys()];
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

  #fileAt(path: string): DurableFile {
    return new DurableFile(join(this.root, path), this.outside.watcherOf(path));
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
        for (const listener of this.onWritten) listener(path);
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
