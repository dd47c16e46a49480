import { join } from 'node:path';
import { moveFolder, removeFolder } from '../folders.mjs';
import { manifestOf } from '../manifest.mjs';
import { SetupError } from '../messages.mjs';
import { ROOT } from '../paths.mjs';
import { capture } from '../processes.mjs';

const PACKAGE = join(ROOT, 'node_modules', 'electron');

/** Where the electron package unpacks its download, whoever asks it to. */
export const PACKAGE_DIST = join(PACKAGE, 'dist');

/** @type {import('./runtime.mjs').Source} */
export const official = {
  version: () => manifestOf(PACKAGE).version,

  async fetch(dist) {
    const { code, stderr } = await capture(process.execPath, [join(PACKAGE, 'install.js')]);
    if (code !== 0) {
      await removeFolder(PACKAGE_DIST);
      const reason = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim();
      throw new SetupError(`The download failed (${reason}). Check the network, or name a mirror in ELECTRON_MIRROR.`);
    }
    await moveFolder(PACKAGE_DIST, dist);
  },
};
