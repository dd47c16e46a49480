import { readFile, stat, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { FORMAT, readVersioned } from '../storage/format';
import { parseWithinLimits } from '../storage/limits';

const MOST_KEPT = 20;

/** The latest first. */
const schema = z.object({ folders: z.array(z.object({ kind: z.string(), folder: z.string() })) });

const isFolder = async (path: string): Promise<boolean> => (await stat(path).catch(() => null))?.isDirectory() ?? false;

/** Where each kind of file was last opened or saved. It is only a convenience, so no fault of its file is reported. */
export class DialogFolders {
  constructor(private readonly file: string) {}

  async #read(): Promise<z.infer<typeof schema>['folders']> {
    try {
      return readVersioned({ schema }, parseWithinLimits(await readFile(this.file))).value.folders;
    } catch {
      return [];
    }
  }

  /** That kind's last folder, or else the last of any kind. One that has gone, as a stick does, is passed over. */
  async lastFor(wanted: string): Promise<string | undefined> {
    const all = await this.#read();
    for (const { folder } of [...all.filter(({ kind }) => kind === wanted), ...all]) {
      if (await isFolder(folder)) return folder;
    }
    return undefined;
  }

  async remember(kind: string, folder: string): Promise<void> {
    const others = (await this.#read()).filter((each) => each.kind !== kind);
    const folders = [{ kind, folder }, ...others].slice(0, MOST_KEPT);
    await writeFile(this.file, JSON.stringify({ format: FORMAT, folders })).catch(() => undefined);
  }
}
