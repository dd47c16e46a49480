import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { namesIn, readBytes, stampOf } from './durable-file';
import { serialise } from './serialise';

/** The data folder at one moment. Nothing is read until it is asked for, or is about to be written over. */
export class Snapshot {
  /** The files that the disk no longer has, or does not yet have, as they were at that moment. */
  readonly #held = new Map<string, () => Buffer | null>();

  constructor(
    private readonly root: string,
    unsaved: Iterable<[string, { data: unknown }]>,
  ) {
    for (const [path, { data }] of unsaved) this.#held.set(path, () => Buffer.from(serialise(data)));
  }

  async hold(path: string): Promise<void> {
    if (this.#held.has(path)) return;
    const bytes = await this.bytes(path);
    this.#held.set(path, () => bytes);
  }

  /** May include files made since, whose bytes are null. */
  async list(folder: string): Promise<string[]> {
    const written = await namesIn(join(this.root, folder));
    const held = [...this.#held.keys()].filter((path) => dirname(path) === folder).map((path) => basename(path));
    return [...new Set([...written, ...held])].sort();
  }

  /** Equal stamps mean equal bytes. Null if only the bytes can tell. */
  async stamp(path: string): Promise<string | null> {
    const file = await stat(join(this.root, path)).catch(() => null);
    return file && !this.#held.has(path) ? stampOf(file) : null;
  }

  /** Null if the file was not there, or cannot be had. */
  async bytes(path: string): Promise<Buffer | null> {
    const written = this.#held.has(path) ? null : await readBytes(join(this.root, path)).catch(() => null);
    // Looked up afterwards, since a save may have overtaken the reading.
    const held = this.#held.get(path);
    return held ? held() : written;
  }
}
