import type { Stats } from 'node:fs';
import { link, mkdir, open, readdir, readFile, rename, rm, stat, unlink } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Adapter } from 'lowdb';
import { messageOf } from '#shared/result';
import { previousFile } from './layout';
import { checkSize, parseWithinLimits } from './limits';
import { serialise } from './serialise';

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

const REASONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the folder is read-only',
  EACCES: 'the folder may not be written to',
  EPERM: 'the folder may not be written to',
};

/** Why a write failed, to follow "because". */
export const reasonFor = (error: unknown): string => REASONS[codeOf(error) ?? ''] ?? messageOf(error);

/** Gives null where there is no such file or folder. */
export function unlessAbsent<T>(attempt: Promise<T>): Promise<T | null> {
  return attempt.catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return null;
    throw error;
  });
}

export const namesIn = async (folder: string): Promise<string[]> => (await unlessAbsent(readdir(folder))) ?? [];

/** Changes whenever a file is written or replaced. */
export const stampOf = ({ size, mtimeMs, ino }: Stats): string => `${size}:${mtimeMs}:${ino}`;

/** A file as it was at one moment. */
export interface Version {
  stamp: string;
  bytes: Buffer;
}

/** Null if there is no such file. One that is over the limit is refused unread. */
export async function readVersion(path: string): Promise<Version | null> {
  const facts = await unlessAbsent(stat(path));
  if (!facts) return null;
  checkSize(facts.size);
  const bytes = await unlessAbsent(readFile(path));
  return bytes && { stamp: stampOf(facts), bytes };
}

export const readBytes = async (path: string): Promise<Buffer | null> => (await readVersion(path))?.bytes ?? null;

const RENAME_TRIES = 8;

/** On Windows a virus scanner or an indexer may hold either file for a moment. */
export async function renamePatiently(from: string, to: string): Promise<void> {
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

export async function syncFolder(folder: string): Promise<void> {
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

/** One level at a time: Node's recursive `mkdir` reports a full or read-only disk as "no such file". */
export async function makeFolder(folder: string): Promise<void> {
  if ((await stat(folder).catch(() => null))?.isDirectory()) return;
  if (dirname(folder) !== folder) await makeFolder(dirname(folder));
  await mkdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error;
  });
  await syncFolder(dirname(folder));
}

/** A second name for the file that is about to be replaced keeps it at no cost. FAT has no links, and goes without. */
async function keepPrevious(path: string): Promise<void> {
  const previous = previousFile(path);
  try {
    await link(path, previous).catch(async (error: unknown) => {
      if (codeOf(error) !== 'EEXIST') throw error;
      await unlink(previous);
      await link(path, previous);
    });
  } catch {
    // A spare copy is never a reason to fail a save.
  }
}

async function writeFlushed(path: string, content: string | Uint8Array): Promise<Stats> {
  const handle = await open(path, 'w');
  try {
    await handle.writeFile(content);
    return (await Promise.all([handle.stat(), handle.sync()]))[0];
  } finally {
    await handle.close();
  }
}

/**
 * Replaces a file so that a crash or a full disk at any moment leaves either the old one or the new one, whole, and
 * gives the new one's stamp. The old one stays in place until `meanwhile` and then `lastly` have
 * settled, and for good if either fails.
 */
export async function writeDurably(
  path: string,
  content: string | Uint8Array,
  { meanwhile, lastly }: { meanwhile?: Promise<void>; lastly?: () => Promise<void> } = {},
): Promise<string> {
  const draft = `${path}.tmp`;
  const settled = meanwhile?.catch(() => undefined);
  let facts: Stats;
  try {
    await makeFolder(dirname(path));
    facts = await writeFlushed(draft, content);
    await meanwhile;
    await lastly?.();
    await renamePatiently(draft, path);
  } catch (error) {
    await Promise.all([settled, rm(draft, { force: true }).catch(() => undefined)]);
    throw error;
  }
  await syncFolder(dirname(path));
  return stampOf(facts);
}

/** Moves a file or a whole folder in one step, which a crash leaves either done or not begun. */
export async function moveDurably(from: string, to: string): Promise<void> {
  await makeFolder(dirname(to));
  await renamePatiently(from, to);
  await syncFolder(dirname(to));
  await syncFolder(dirname(from));
}

export interface FileWatcher {
  wasRead: (version: Version | null) => void;
  /** If this fails, so does the write. */
  beforeReplacing: () => Promise<void>;
  wasWritten: (version: Version) => void;
}

/** lowdb's own file adapter never syncs to disk, and cannot read a file that an editor gave a byte-order mark. */
export class DurableFile implements Adapter<unknown> {
  constructor(
    private readonly path: string,
    private readonly watcher?: FileWatcher,
  ) {}

  async read(): Promise<unknown> {
    const version = await readVersion(this.path);
    this.watcher?.wasRead(version);
    return version && parseWithinLimits(version.bytes);
  }

  async write(data: unknown): Promise<void> {
    const bytes = Buffer.from(serialise(data));
    // Better to say "not saved" than to write what would be refused on reading.
    checkSize(bytes.length);
    // The look for an outside change comes last, to leave as little time as possible for another.
    const steps = { meanwhile: keepPrevious(this.path), lastly: this.watcher?.beforeReplacing };
    const stamp = await writeDurably(this.path, bytes, steps);
    this.watcher?.wasWritten({ stamp, bytes });
  }
}
