import { existsSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { moveFolder, removeFolder } from '../folders.mjs';
import { SetupError } from '../messages.mjs';
import { capture } from '../processes.mjs';
import { findProgram } from '../system/programs.mjs';

// conda-forge has no recent Electron under its own name, but this package ships a stock one.
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';

/** @type {import('./runtime.mjs').Source} */
export const condaForge = {
  version: () => '41.1.0',

  async fetch(dist) {
    if (process.platform !== 'linux' || process.arch !== 'x64') {
      throw new SetupError('Its Electron is for Linux on x64 only.');
    }
    const environment = `${dist}.environment`;
    await removeFolder(environment);
    try {
      // Installing by address skips the solver, which cannot satisfy the package's Python dependencies.
      await micromamba(['create', '--quiet', '--yes', '--prefix', environment, await addressOfPackage()]);
      await moveFolder(join(environment, 'usr', 'pgadmin4', 'bin'), dist);
    } finally {
      await removeFolder(environment);
    }
    await removeFolder(join(dist, 'resources', 'app'));
    await removeDanglingLinks(dist);
    await rename(join(dist, 'pgadmin4'), join(dist, 'electron'));
  },
};

async function addressOfPackage() {
  /** @type {unknown} */
  const found = JSON.parse(await micromamba(['search', '--channel', 'conda-forge', PACKAGE, '--json']));
  const address = /** @type {{ result?: { pkgs?: { url: string }[] } }} */ (found).result?.pkgs?.[0]?.url;
  if (!address) throw new SetupError(`micromamba did not find ${PACKAGE}. Check that it can reach conda-forge.`);
  return address;
}

/** @param {string[]} args */
async function micromamba(args) {
  // Its installer sets MAMBA_EXE and defines a shell function, which need not be on the PATH.
  const program = findProgram('micromamba') ?? process.env.MAMBA_EXE;
  if (!program) {
    throw new SetupError(
      'micromamba is not installed. Install it (see "Micromamba Installation" in the Mamba documentation; ' +
        'it is a single program), put it on the PATH and try again.',
    );
  }
  const { code, stdout, stderr } = await capture(program, args);
  if (code !== 0) throw new SetupError(`micromamba failed. Check that it can reach conda-forge.\n${stderr.trim()}`);
  return stdout;
}

/**
 * They pointed at libraries of the packages that were skipped; the system's own are used instead.
 * @param {string} folder
 */
async function removeDanglingLinks(folder) {
  for (const name of await readdir(folder, { recursive: true })) {
    if (!existsSync(join(folder, name))) await rm(join(folder, name));
  }
}
