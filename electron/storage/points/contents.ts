import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn, readBytes, writeDurably } from '../durable-file';
import { BadContent } from '../fault';
import { hashOf } from '../hash';
import { contentFile, contentsFolder } from '../layout';
import { moveAside } from '../set-aside';

/** The bytes of every file in an owner's restore points, each kept once, under its hash. */
export class Contents {
  constructor(
    private readonly root: string,
    private readonly owner: string,
  ) {}

  async hashes(): Promise<Set<string>> {
    return new Set(await namesIn(join(this.root, contentsFolder(this.owner))));
  }

  /** Null if it is missing or damaged. A damaged one is set aside, so that the next point keeps a sound one. */
  async read(hash: string): Promise<Buffer | null> {
    const path = contentFile(this.owner, hash);
    const bytes = await readBytes(join(this.root, path)).catch((error: unknown) => {
      if (error instanceof BadContent) return null;
      throw error;
    });
    if (bytes && hashOf(bytes) === hash) return bytes;
    await moveAside(this.root, path).catch(() => null);
    return null;
  }

  async keep(hash: string, bytes: Buffer): Promise<void> {
    if (!(await this.read(hash))) await writeDurably(join(this.root, contentFile(this.owner, hash)), bytes);
  }

  async dropAllBut(wanted: ReadonlySet<string>): Promise<void> {
    for (const hash of await this.hashes()) {
      if (!wanted.has(hash)) await rm(join(this.root, contentFile(this.owner, hash)), { force: true });
    }
  }
}
