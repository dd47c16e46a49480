import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Adapter } from 'lowdb';
import { parseJson } from '#shared/json';

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

const RENAME_TRIES = 8;

/** On Windows a virus scanner or an indexer may hold either file for a moment. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await rename(from, to);
      return;
    } catch (error) {
      if (attempt === RENAME_TRIES || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
      await wait(attempt * 20);
    }
  }
}

async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder as a file; NTFS journals the rename itself.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } catch (error) {
    // Some network and FUSE file systems cannot sync a folder.
    if (!['EINVAL', 'ENOTSUP'].includes(codeOf(error) ?? '')) throw error;
  } finally {
    await handle.close();
  }
}

async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  if (first === undefined) return;
  for (let made = folder; made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}

/** Replaces a file so that a crash or a full disk at any moment leaves either the old one or the new one, whole. */
export async function writeDurably(path: string, content: string | Uint8Array): Promise<void> {
  const draft = `${path}.tmp`;
  await makeFolder(dirname(path));
  try {
    await writeFile(draft, content, { flush: true });
    await renamePatiently(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}

/** Moves a file or a whole folder in one step, which a crash leaves either done or not begun. */
export async function moveDurably(from: string, to: string): Promise<void> {
  await makeFolder(dirname(to));
  await renamePatiently(from, to);
  await syncFolder(dirname(to));
  await syncFolder(dirname(from));
}

/** lowdb's own file adapter never syncs to disk, and cannot read a file that an editor gave a byte-order mark. */
export class DurableFile implements Adapter<unknown> {
  constructor(private readonly path: string) {}

  async read(): Promise<unknown> {
    const bytes = await readFile(this.path).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return null;
      throw error;
    });
    if (!bytes) return null;
    const json = parseJson(bytes);
    if (!json.ok) throw new Error(json.error);
    if (typeof json.value !== 'object' || json.value === null) throw new Error('it does not hold a saved object');
    return json.value;
  }

  write(data: unknown): Promise<void> {
    return writeDurably(this.path, JSON.stringify(data));
  }
}
