// npm cannot be trusted to build a global package, and its folder is often not the user's to write to. So the first run
// copies the sources to a folder of the user's own, the build cache, where the usual scripts build them and keep
// Electron.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, win32 } from 'node:path';
import { fingerprint } from '../bundles/fingerprint.mjs';
import { removeFolder } from '../folders.mjs';
import { withLock } from '../lock.mjs';
import { findPackage, manifestOf } from '../manifest.mjs';
import { say, SetupError } from '../messages.mjs';

/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @param {string} home
 */
export function buildCacheFolder(platform, env, home) {
  const name = 'space-opera-referee';
  if (env.SOR_CACHE) return env.SOR_CACHE;
  if (platform === 'win32') return win32.join(env.LOCALAPPDATA || win32.join(home, 'AppData', 'Local'), name);
  if (platform === 'darwin') return posix.join(home, 'Library', 'Caches', name);
  return posix.join(env.XDG_CACHE_HOME || posix.join(home, '.cache'), name);
}

/**
 * @param {string} original the folder of a package
 * @param {string} copy its copy, which is given links to what the original depends on
 */
function linkDependencies(original, copy) {
  for (const name of ['electron', ...Object.keys(manifestOf(original).dependencies ?? {})]) {
    const link = join(copy, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    // On Windows only a junction can be made without special rights.
    if (!existsSync(link)) symlinkSync(findPackage(name, original), link, 'junction');
  }
}

/**
 * An ordinary copy of a read-only folder is read-only too, and could not be replaced by the next version.
 * @param {string} from
 * @param {string} to
 */
function copyWritable(from, to) {
  if (statSync(from).isDirectory()) {
    for (const name of readdirSync(from)) if (name !== 'node_modules') copyWritable(join(from, name), join(to, name));
    return;
  }
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, readFileSync(from), { mode: statSync(from).mode | 0o200 });
}

/**
 * Brings the build cache up to date with the installed package. What was built and fetched there is left in place.
 * @param {string} installed
 * @param {string} folder
 * @returns {Promise<string>} the copy's root
 */
export async function fillBuildCache(installed, folder) {
  const buildCache = join(folder, 'app');
  const sources = ['package.json', ...(manifestOf(installed).files ?? []).filter((entry) => !entry.startsWith('!'))];
  const stamp = join(buildCache, '.copied-from');
  const wanted = `${installed}\n${fingerprint(installed, sources)}`;
  const isCurrent = () => existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
  const copySources = async () => {
    if (isCurrent()) return;
    say(`Setting up Space Opera Referee in ${folder}. This is done once for each version.`);
    for (const entry of ['.copied-from', 'node_modules', ...sources]) await removeFolder(join(buildCache, entry));
    for (const entry of sources) copyWritable(join(installed, entry), join(buildCache, entry));
    linkDependencies(installed, buildCache);
    writeFileSync(stamp, wanted);
  };
  try {
    if (!isCurrent()) await withLock('the set-up', copySources, join(folder, 'locks'));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new SetupError(`Could not set up in ${folder} (${error.message}). Name a folder of your own in SOR_CACHE.`);
  }
  return buildCache;
}
