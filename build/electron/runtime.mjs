import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { moveFolder } from '../folders.mjs';
import { withLock } from '../lock.mjs';
import { say, SetupError } from '../messages.mjs';
import { CACHE, TYPED_IN } from '../paths.mjs';
import { condaForge } from './conda-forge.mjs';
import { official, PACKAGE_DIST } from './official.mjs';

/**
 * @typedef {object} Source
 * @property {() => string} version
 * @property {(dist: string) => Promise<void>} fetch unpacks Electron into that folder
 */

const SOURCES = { official, 'conda-forge': condaForge };

/** @typedef {keyof typeof SOURCES} SourceName */

/** @returns {Promise<string>} the Electron executable */
export async function getElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return overridingElectron(resolve(TYPED_IN, override));
  const sources = sourcesToTry(process.env.SOR_ELECTRON_SOURCE);
  return alreadyThere(sources) ?? withLock('Electron', async () => alreadyThere(sources) ?? fetchFirst(sources));
}

/**
 * @param {string | undefined} setting
 * @returns {SourceName[]}
 */
export function sourcesToTry(setting) {
  if (!setting) return ['official', 'conda-forge'];
  if (setting === 'official' || setting === 'conda-forge') return [setting];
  throw new SetupError(`SOR_ELECTRON_SOURCE is "${setting}". Set it to official or conda-forge, or leave it unset.`);
}

/**
 * Where the executable is inside an unpacked Electron.
 * @param {NodeJS.Platform} platform
 */
export function executablePath(platform) {
  if (platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron';
  return platform === 'win32' ? 'electron.exe' : 'electron';
}

/** @param {string} dist */
function executableIn(dist) {
  return join(dist, executablePath(process.platform));
}

/** @param {SourceName} source */
function distOf(source) {
  return join(CACHE, 'electron', `${source}-${SOURCES[source].version()}`);
}

/** @param {string} dist */
function overridingElectron(dist) {
  if (existsSync(executableIn(dist))) return executableIn(dist);
  throw new SetupError(
    `ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${executableIn(dist)}. ` +
      'Set it to the folder of an unpacked Electron, or unset it.',
  );
}

/** @param {SourceName[]} sources */
function alreadyThere(sources) {
  const kept = sources.map(distOf);
  // The electron package writes path.txt once it has unpacked everything.
  if (sources.includes('official') && existsSync(join(PACKAGE_DIST, '..', 'path.txt'))) kept.push(PACKAGE_DIST);
  return kept.map(executableIn).find((executable) => existsSync(executable));
}

/** @param {SourceName[]} sources */
async function fetchFirst(sources) {
  for (const source of sources) {
    say(`Getting Electron ${SOURCES[source].version()} (${source})…`);
    const dist = distOf(source);
    // Fetched aside, so that an interrupted run leaves nothing that looks finished.
    const partial = `${dist}.partial`;
    try {
      await SOURCES[source].fetch(partial);
      await moveFolder(partial, dist);
      return executableIn(dist);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      say(`  ${error.message}`);
    }
  }
  throw new SetupError(
    'Could not get Electron, for the reasons above. Fix one of them, or unpack Electron 41 or later yourself ' +
      'and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  );
}
