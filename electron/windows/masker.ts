import { existsSync } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { WebContents } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { Masking } from '#shared/masking';
import { namesIn, writeDurably } from '../storage/durable-file';

const MOST_KEPT = 30;

async function keep(folder: string, picture: string, bytes: Uint8Array): Promise<void> {
  await mkdir(folder, { recursive: true });
  const files = (await namesIn(folder)).map((name) => join(folder, name));
  const dated = await Promise.all(files.map(async (file) => ({ file, at: (await stat(file)).mtimeMs })));
  for (const { file } of dated.sort((a, b) => b.at - a.at).slice(MOST_KEPT)) await rm(file, { force: true });
  await writeDurably(join(folder, picture), bytes);
}

/** Has the console make masked pictures, since only a sandboxed window may unpack one, and keeps the latest as files. */
export class Masker {
  readonly #jobs = new Map<string, { masking: Masking; done: (bytes: unknown) => void }>();
  readonly #making = new Map<string, Promise<string | null>>();
  #writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly console: WebContents,
    private readonly folder: string,
  ) {
    console.ipc.on(CHANNELS.mask, (_, picture: string, bytes: unknown) => this.#jobs.get(picture)?.done(bytes));
    // A console that has crashed has forgotten them.
    console.on('did-finish-load', () => this.#jobs.forEach((job, picture) => this.#order(picture, job.masking)));
  }

  /** Null if it cannot be made. */
  fileOf(picture: string, masking: Masking): Promise<string | null> {
    const making =
      this.#making.get(picture) ?? this.#make(picture, masking).finally(() => this.#making.delete(picture));
    this.#making.set(picture, making);
    return making;
  }

  async #make(picture: string, masking: Masking): Promise<string | null> {
    const bytes = await new Promise((done) => {
      this.#jobs.set(picture, { masking, done });
      this.#order(picture, masking);
    });
    this.#jobs.delete(picture);
    if (!(bytes instanceof Uint8Array)) return null;
    await (this.#writing = this.#writing.then(() => keep(this.folder, picture, bytes)).catch(() => undefined));
    const file = join(this.folder, picture);
    return existsSync(file) ? file : null;
  }

  #order(picture: string, masking: Masking): void {
    if (!this.console.isDestroyed()) this.console.send(CHANNELS.mask, picture, masking);
  }
}
