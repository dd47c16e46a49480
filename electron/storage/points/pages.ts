// If every point listed every file, the lists would grow with the square of the games. So the entries that stay the
// same from one point to the next are moved into pages, which are kept once among the contents.
import { z } from 'zod';
import { FORMAT, readVersioned } from '../format';
import { hashOf } from '../hash';
import { parseWithinLimits } from '../limits';
import { type Contents } from './contents';
import { byName, keptFile, type KeptFile, type SavedPoint } from './point';

const PAGE_SIZE = 12;
const PAGE = { schema: z.object({ files: z.array(keptFile) }) };

interface Page {
  bytes: Buffer;
  files: KeptFile[];
}

export class Pages {
  readonly #read = new Map<string, Page>();

  constructor(private readonly contents: Contents) {}

  /** All of a point's files that can be found. */
  async unpack({ pages = [], files }: SavedPoint): Promise<{ files: KeptFile[]; isPartial: boolean }> {
    const found: (Page | null)[] = [];
    for (const hash of pages) found.push(await this.#page(hash));
    return { files: [...files, ...found.flatMap((page) => page?.files ?? [])], isPartial: found.includes(null) };
  }

  /** Stores the pages for a point that follows `last`, and gives what the point's own file must list. */
  async pack(files: readonly KeptFile[], last?: SavedPoint): Promise<Pick<SavedPoint, 'pages' | 'files'>> {
    const rest = byName(files);
    const isUnchanged = (file: KeptFile): boolean => JSON.stringify(rest.get(file.name)) === JSON.stringify(file);
    const pages: string[] = [];
    const use = async (page: Page): Promise<void> => {
      const hash = hashOf(page.bytes);
      await this.contents.keep(hash, page.bytes);
      this.#read.set(hash, page);
      pages.push(hash);
      for (const { name } of page.files) rest.delete(name);
    };
    for (const hash of last?.pages ?? []) {
      const page = await this.#page(hash);
      if (page?.files.every(isUnchanged)) await use(page);
    }
    const settled = last?.files.filter(isUnchanged) ?? [];
    while (settled.length >= PAGE_SIZE) {
      const listed = settled.splice(0, PAGE_SIZE);
      await use({ bytes: Buffer.from(JSON.stringify({ format: FORMAT, files: listed })), files: listed });
    }
    return { pages, files: [...rest.values()] };
  }

  async #page(hash: string): Promise<Page | null> {
    const known = this.#read.get(hash);
    if (known) return known;
    const bytes = await this.contents.read(hash);
    if (!bytes) return null;
    try {
      const page = { bytes, files: readVersioned(PAGE, parseWithinLimits(bytes)).value.files };
      this.#read.set(hash, page);
      return page;
    } catch {
      return null;
    }
  }
}
