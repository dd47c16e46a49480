import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { APP, buildIfStale, OUT } from '../bundles/bundles.mjs';
import { installDependencies } from '../dependencies.mjs';
import { executablePath, getElectron } from '../electron/runtime.mjs';
import { removeFolder } from '../folders.mjs';
import { withLock } from '../lock.mjs';
import { manifestOf } from '../manifest.mjs';
import { say, SetupError } from '../messages.mjs';
import { CACHE, ROOT } from '../paths.mjs';
import { installMissing } from '../system/apt.mjs';
import { findProgram, isRoot } from '../system/programs.mjs';
import { COMMAND, configFor, TARGETS } from './config.mjs';
import { packDeb } from './deb.mjs';

const WINDOW_ICON = join('build', 'icons', '256x256.png');
const ELECTRON_LICENCES = { LICENSE: 'LICENSE.electron.txt', 'LICENSES.chromium.html': 'LICENSES.chromium.html' };

/**
 * @param {NodeJS.Platform} platform
 * @param {string[]} typed
 */
export function targetsFor(platform, typed) {
  if (platform !== 'linux' && platform !== 'win32' && platform !== 'darwin') {
    throw new SetupError('The app can be packaged on Linux, Windows and macOS.');
  }
  const { usual, others } = TARGETS[platform];
  const known = [...usual, ...others];
  const targets = typed.map((name) => {
    const target = known.find((each) => each.toLowerCase() === name.toLowerCase());
    if (target === undefined)
      throw new SetupError(`This system cannot build "${name}". Choose from ${known.join(', ')}.`);
    return target;
  });
  return targets.length > 0 ? targets : usual;
}

/**
 * Gathers what goes into the asar, which is the built app and nothing of the project's.
 * @param {string} app the folder
 */
async function stage(app) {
  await removeFolder(app);
  for (const folder of APP.folders) await cp(join(OUT, folder), join(app, 'out', folder), { recursive: true });
  await cp(join(ROOT, WINDOW_ICON), join(app, WINDOW_ICON));
  const { name, productName, version, description, license, author, type, main } = manifestOf(ROOT);
  const manifest = { name, productName, version, description, license, author, type, main };
  writeFileSync(join(app, 'package.json'), JSON.stringify({ ...manifest, desktopName: `${COMMAND}.desktop` }));
}

/** The system's 7-Zip saves electron-builder a download, which a closed network would refuse. */
async function useSystemSevenZip() {
  const find = () => ['7zz', '7za', '7z'].map(findProgram).find(Boolean);
  if (process.env.ELECTRON_BUILDER_7ZIP_PATH) return;
  if (isRoot() && findProgram('apt-get')) await installMissing('The tar.gz', () => (find() ? [] : ['7zip']));
  const program = find();
  if (program) process.env.ELECTRON_BUILDER_7ZIP_PATH = program;
}

/**
 * Builds the app and packages it for this system.
 * @param {string[]} targets
 * @param {string} output the folder
 */
export async function packageApp(targets, output) {
  const { platform } = process;
  await installDependencies();
  const executable = await getElectron();
  await buildIfStale(APP);
  if (targets.includes('tar.gz')) {
    await useSystemSevenZip();
    // The default level takes minutes, for a few hundredths of the size.
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  }
  const electronDist = resolve(executable.slice(0, -executablePath(platform).length));
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  const { build, Platform } = await import('electron-builder');

  await withLock('the package', async () => {
    const app = join(CACHE, 'staging', 'package');
    await stage(app);
    const config = configFor({ platform, app, output, electronDist, electronVersion });
    let folder = '';
    /** @param {import('electron-builder').AfterPackContext} context */
    const afterPack = (context) => {
      folder = context.appOutDir;
      return tidy(context);
    };
    const files = await build({
      projectDir: app,
      targets: Platform.current().createTarget(targets.map((target) => (target === 'deb' ? 'dir' : target))),
      config: { ...config, afterPack },
    }).catch((/** @type {unknown} */ error) => {
      const reason = error instanceof Error ? error.message : String(error);
      const downloading = targets.find((target) => ['AppImage', 'nsis', 'dmg'].includes(target));
      const hint = downloading ? ` The ${downloading} target downloads its tools from GitHub.` : '';
      throw new SetupError(`${reason}\n\nPackaging failed.${hint}`);
    });
    if (targets.includes('deb')) files.push(await packDeb(folder, output));
    say([`\nPackaged with Electron ${electronVersion}, in ${output}`, ...files].join('\n  '));
  });
}

/**
 * Takes Electron's sample app out and puts its licences in, which electron-builder does only for its own download.
 * @param {import('electron-builder').AfterPackContext} context
 */
async function tidy({ appOutDir, packager }) {
  const resources = packager.getResourcesDir(appOutDir);
  await rm(join(resources, 'default_app.asar'), { force: true });
  const dist = String(packager.config.electronDist);
  // On macOS only what is inside the app is installed.
  const folder = process.platform === 'darwin' ? resources : dirname(resources);
  await rm(join(folder, 'LICENSE'), { force: true });
  for (const [from, to] of Object.entries(ELECTRON_LICENCES)) {
    if (!existsSync(join(folder, to))) await cp(join(dist, from), join(folder, to));
  }
}
