import { randomBytes } from 'node:crypto';
import { copyFile, link, rm, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { makeFolder, syncFolder, unlessAbsent } from './durable-file';
import { SET_ASIDE } from './layout';

/** Keeps a file, byte for byte, where the app never touches it again, and says where. Null if there is no such file. */
export async function copyAside(root: string, path: string): Promise<string | null> {
  const from = join(root, path);
  if (!(await unlessAbsent(stat(from)))) return null;
  const when = `${new Date().toISOString().slice(0, 10)}-${randomBytes(3).toString('hex')}`;
  const to = join(root, SET_ASIDE, [when, ...path.split(sep)].join('_'));
  await makeFolder(dirname(to));
  // A link needs no room on a full disk.
  await link(from, to).catch(() => copyFile(from, to));
  await syncFolder(dirname(to));
  return to;
}

export async function moveAside(root: string, path: string): Promise<string | null> {
  const kept = await copyAside(root, path);
  if (kept !== null) await rm(join(root, path));
  return kept;
}
