import { readdir, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { Low } from 'lowdb';
import { z } from 'zod';
import type { SaveStatus } from '#shared/campaign/views';
import { fail, messageOf, ok, type Result } from '#shared/result';
import { describeIssues } from '#shared/schemas';
import { codeOf, DurableFile } from './durable-file';

/** The version of every file that the app writes. */
export const FORMAT = 1;

const RETRY_MS = 2000;
const ABSENT = {};

const REASONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the folder is read-only',
  EACCES: 'the folder may not be written to',
  EPERM: 'the folder may not be written to',
};

const versioned = z.object({ format: z.int().min(1) });

/**
 * The lowdb files under one folder. A write is queued at once and flushed in the background, one at a time, the
 * latest for each file winning. Until it is on disk, reading gives what was queued, so play survives a full disk.
 */
export class Store {
  readonly #unsaved = new Map<string, Low>();
  #flushing: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  status: SaveStatus = { is: 'saved' };

  constructor(
    readonly root: string,
    private readonly onStatus: () => void = () => undefined,
  ) {}

  /** Null if there is no such file. The error names the file and what is wrong with it. */
  async read<T>(path: string, schema: z.ZodType<T>): Promise<Result<T | null>> {
    const refuse = (why: string): Result<never> => fail(`${join(this.root, path)} cannot be read: ${why}.`);
    let db = this.#unsaved.get(path);
    try {
      if (!db) await (db = new Low(new DurableFile(join(this.root, path)), ABSENT)).read();
    } catch (error) {
      return refuse(messageOf(error));
    }
    if (db.data === ABSENT) return ok(null);
    const format = versioned.safeParse(db.data).data?.format;
    if (format === undefined) return refuse('it has no format number');
    if (format > FORMAT)
      return refuse(`a newer version of the app wrote it (format ${format}; this one reads ${FORMAT})`);
    const parsed = schema.safeParse(db.data);
    return parsed.success ? ok(parsed.data) : refuse(describeIssues(parsed.error));
  }

  write(path: string, data: object): void {
    this.#unsaved.set(path, new Low(new DurableFile(join(this.root, path)), { format: FORMAT, ...data }));
    if (this.status.is === 'saved') this.#report({ is: 'saving' });
    void this.flush();
  }

  /** The names in a folder, with those still to be written. */
  async list(folder: string): Promise<string[]> {
    const queued = [...this.#unsaved.keys()].flatMap((path) => relative(folder, path).split(sep, 1));
    const written = await readdir(join(this.root, folder)).catch((error: unknown) => {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return [];
      throw error;
    });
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
        await db.write();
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
    this.#report({ is: 'failed', reason: REASONS[codeOf(error) ?? ''] ?? messageOf(error) });
    this.#retry = setTimeout(() => void this.flush(), RETRY_MS).unref();
  }

  #report(status: SaveStatus): void {
    this.status = status;
    this.onStatus();
  }
}
