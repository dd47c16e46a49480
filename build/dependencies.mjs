import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { say, SetupError } from './messages.mjs';
import { ROOT } from './paths.mjs';
import { run, TO_STDERR } from './processes.mjs';

/** @typedef {Record<string, { version?: string, optional?: boolean, extraneous?: boolean }>} Packages */

/** npm leaves the lock file out of a package, and installs the package's dependencies itself. */
export function isCheckout() {
  return existsSync(join(ROOT, 'package-lock.json'));
}

export async function installDependencies() {
  if (!isSupportedNode(process.versions.node)) {
    throw new SetupError(`Node ${process.versions.node} is too old. Install Node 22.13 or later (20.19 also works).`);
  }
  if (!isCheckout() || areInstalled()) return;
  await withLock('the dependencies', async () => {
    if (areInstalled()) return;
    say('Installing dependencies…');
    const npm = npmInvocation(process.platform, process.execPath, process.env.npm_execpath);
    // The flags undo what `npm run -s` and NODE_ENV=production would pass down.
    const args = ['ci', '--include=dev', '--loglevel=error', '--no-audit', '--no-fund'];
    if ((await run(npm.program, [...npm.args, ...args], { shell: npm.shell, stdio: TO_STDERR })) !== 0) {
      throw new SetupError('npm could not install the dependencies. Fix what it reports above, then try again.');
    }
  });
}

/**
 * Vite's tools `require` ES modules, which Node 21 and early 22 cannot.
 * @param {string} version
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
}

/**
 * @param {NodeJS.Platform} platform
 * @param {string} node
 * @param {string | undefined} startedBy the script of the package manager that started us
 */
export function npmInvocation(platform, node, startedBy) {
  if (startedBy?.endsWith('npm-cli.js')) return { program: node, args: [startedBy], shell: false };
  // Node refuses to start a .cmd file without a shell.
  if (platform === 'win32') return { program: 'npm.cmd', args: [], shell: true };
  return { program: 'npm', args: [], shell: false };
}

/**
 * @param {Packages} locked
 * @param {Packages} installed
 */
export function matchesLockFile(locked, installed) {
  return Object.entries(locked).every(([path, { version, optional, extraneous }]) => {
    const isProject = path === '';
    // npm leaves out what is meant for another system, and what nothing depends on.
    const isLeftOut = (optional === true || extraneous === true) && !(path in installed);
    return isProject || isLeftOut || installed[path]?.version === version;
  });
}

function areInstalled() {
  // npm writes this record last, so an install that was cut short has none, and one made by hand counts.
  const record = join(ROOT, 'node_modules', '.package-lock.json');
  return existsSync(record) && matchesLockFile(packagesIn(join(ROOT, 'package-lock.json')), packagesIn(record));
}

/** @param {string} lockFile */
function packagesIn(lockFile) {
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(lockFile, 'utf8'));
  return /** @type {{ packages: Packages }} */ (lock).packages;
}
