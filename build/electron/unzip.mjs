import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Writable } from 'node:stream';
import { interruption } from '../processes.mjs';

/**
 * Unpacks a trusted zip, with its links and executable files. Electron's own unzipper is native code, which Windows
 * cannot load under Smart App Control or without the Visual C++ runtime.
 * @param {string} zip
 * @param {string} folder
 */
export async function unzip(zip, folder) {
  const { BlobReader, TextWriter, ZipReader } = await import('@zip.js/zip.js');
  const reader = new ZipReader(new BlobReader(await openAsBlob(zip)), { useWebWorkers: false, signal: interruption });
  for (const entry of await reader.getEntries()) {
    const path = join(folder, entry.filename);
    await mkdir(entry.directory ? path : dirname(path), { recursive: true });
    if (entry.directory) continue;
    if (entry.symlink) await symlink(await entry.getData(new TextWriter()), path);
    else await entry.getData(Writable.toWeb(createWriteStream(path, { mode: entry.executable ? 0o755 : 0o644 })));
  }
}
