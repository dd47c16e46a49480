import { cp, mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

/** @param {string} folder */
export function removeFolder(folder) {
  // Virus scanners on Windows hold new files open for a moment.
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/**
 * Moves a finished folder into place, over any older one.
 * @param {string} from
 * @param {string} to
 */
export async function moveFolder(from, to) {
  await removeFolder(to);
  await mkdir(dirname(to), { recursive: true });
  try {
    await rename(from, to);
  } catch {
    // Renaming fails across disks and under a virus scanner. Electron.app needs its relative links kept as they are.
    await cp(from, to, { recursive: true, verbatimSymlinks: true });
    await removeFolder(from);
  }
}
