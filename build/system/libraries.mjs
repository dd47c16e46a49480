import { existsSync, readdirSync } from 'node:fs';
import { SetupError } from '../messages.mjs';
import { capture } from '../processes.mjs';
import { installMissing } from './apt.mjs';
import { findProgram } from './programs.mjs';

const FONTS = '/usr/share/fonts';

/** Every other library that Electron links to comes with GTK. */
const PACKAGES = [
  { name: 'libnss3', provides: /^lib(nss|nspr|smime)/ },
  { name: 'libasound2', provides: /^libasound/ },
  { name: 'libgbm1', provides: /^lib(gbm|drm)/ },
  { name: 'libxss1', provides: /^libXss/ },
  { name: 'libudev1', provides: /^libudev/ },
];

/**
 * Windows and macOS have all that Electron needs; a Linux server or container may not.
 * @param {string} electron the executable
 */
export async function installLibraries(electron) {
  if (process.platform !== 'linux') return;
  /** @type {string[]} */
  let missing = [];
  await installMissing('Electron', async () => {
    missing = await missingLibraries(electron);
    return [...packagesFor(missing), ...((await hasFont()) ? [] : ['fonts-dejavu-core'])];
  });
  if (missing.length > 0) missing = await missingLibraries(electron);
  if (missing.length > 0) {
    throw new SetupError(`Electron still cannot find ${missing.join(', ')}. Install the packages that hold them.`);
  }
}

/** @param {string} lddOutput */
export function librariesNotFound(lddOutput) {
  return [...new Set(lddOutput.match(/\S+(?= => not found)/g))];
}

/** @param {string[]} libraries */
export function packagesFor(libraries) {
  const names = libraries.map((library) => PACKAGES.find(({ provides }) => provides.test(library))?.name);
  return [...new Set(names.map((name) => name ?? 'libgtk-3-0'))];
}

/** @param {string} electron */
async function missingLibraries(electron) {
  if (!findProgram('ldd')) return [];
  return librariesNotFound((await capture('ldd', [electron], { env: { ...process.env, LC_ALL: 'C' } })).stdout);
}

async function hasFont() {
  const files = existsSync(FONTS) ? readdirSync(FONTS, { recursive: true, encoding: 'utf8' }) : [];
  if (files.some((file) => /\.(ttf|ttc|otf)$/i.test(file))) return true;
  return findProgram('fc-list') !== undefined && (await capture('fc-list', [])).stdout !== '';
}
