import { withLock } from '../lock.mjs';
import { say, SetupError } from '../messages.mjs';
import { capture, run, TO_STDERR } from '../processes.mjs';
import { findProgram, isRoot } from './programs.mjs';

const INSTALL = ['install', '-y', '--no-install-recommends'];

/**
 * Installs Debian packages as root. Anyone else gets the command in an error: we never ask for a password.
 * @param {string} purpose what needs them, to start a sentence
 * @param {() => string[] | Promise<string[]>} findMissing
 */
export async function installMissing(purpose, findMissing) {
  const missing = await findMissing();
  if (missing.length === 0) return;
  const problem = `${purpose} needs system packages that are not installed.`;
  if (!findProgram('apt-get')) {
    throw new SetupError(`${problem} Install what your system has for these Debian packages: ${missing.join(' ')}`);
  }
  if (!isRoot()) throw new SetupError(`${problem} Run:\n\n  ${installCommand(await localNames(missing))}`);
  await withLock('system packages', async () => {
    const stillMissing = await findMissing();
    if (stillMissing.length > 0) await install(stillMissing);
  });
}

/** @param {string[]} packages */
export function installCommand(packages) {
  return `sudo apt-get update && sudo apt-get ${[...INSTALL, ...packages].join(' ')}`;
}

/**
 * Ubuntu 24.04 and Debian 13 renamed some libraries, and there the old name can be ambiguous.
 * @param {string[]} packages
 * @param {string[]} available
 */
export function preferRenamed(packages, available) {
  return packages.map((name) => (available.includes(`${name}t64`) ? `${name}t64` : name));
}

/** @param {string[]} packages */
async function localNames(packages) {
  const { stdout } = await capture('apt-cache', ['search', '--names-only', `^(${packages.join('|')})t64$`]);
  return preferRenamed(packages, stdout.match(/^\S+/gm) ?? []);
}

/** @param {string[]} packages */
async function install(packages) {
  say(`Installing system packages: ${packages.join(' ')}…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, stdio: TO_STDERR };
  // One unreachable repository fails the update, though the others may have all that we need.
  await run('apt-get', ['-qq', 'update'], options);
  const args = ['-qq', '-o', 'DPkg::Lock::Timeout=120', ...INSTALL, ...(await localNames(packages))];
  const { code, stderr } = await capture('apt-get', args, options);
  if (code !== 0) {
    throw new SetupError(`${stderr}apt-get could not install ${packages.join(' ')}. Fix what it reports above.`);
  }
}
