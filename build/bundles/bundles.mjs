import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { moveFolder, removeFolder } from '../folders.mjs';
import { withLock } from '../lock.mjs';
import { say, SetupError } from '../messages.mjs';
import { CACHE, ROOT } from '../paths.mjs';
import { TO_STDERR } from '../processes.mjs';
import { runTool } from '../tools.mjs';
import { fingerprint } from './fingerprint.mjs';

/**
 * @typedef {object} Bundle
 * @property {string} name
 * @property {string[]} sources what makes it stale, besides the common sources
 * @property {string[]} folders what it fills in out/
 * @property {(out: string) => Promise<number>} write builds those folders under `out`, and gives the exit code
 */

export const OUT = join(ROOT, 'out');

const COMMON_SOURCES = [
  'shared',
  'electron',
  'build/bundles/worker-source.mjs',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];
const NODE_CONFIG = 'build/bundles/node.vite.config.mjs';

/** @type {Bundle} */
export const APP = {
  name: 'the app',
  sources: [
    'renderer',
    'docs',
    'LICENSE',
    'build/bundles/licences.mjs',
    'build/bundles/phone-page.mjs',
    'electron.vite.config.ts',
    'svelte.config.js',
  ],
  folders: ['main', 'preload', 'renderer', 'phone'],
  write: (out) => runTool('electron-vite', ['build', '--logLevel', 'warn', '--outDir', out], { stdio: TO_STDERR }),
};

export const CLI = nodeBundle('the command line', 'cli', []);
export const BENCH = nodeBundle('the benchmarks', 'bench', ['e2e']);
export const TORTURE = nodeBundle('the torture test', 'torture', ['e2e']);
export const TUNE = nodeBundle('the tuning', 'tune', ['e2e']);

/**
 * @param {string} name
 * @param {string} mode names both the entry in the Vite configuration and the folder in out/
 * @param {string[]} sources
 * @returns {Bundle}
 */
function nodeBundle(name, mode, sources) {
  return {
    name,
    sources: [NODE_CONFIG, ...sources],
    folders: [mode],
    write: (out) =>
      runTool('vite', ['build', '--config', NODE_CONFIG, '--mode', mode, '--outDir', join(out, mode)], {
        stdio: TO_STDERR,
      }),
  };
}

/** @param {Bundle} bundle */
export async function buildIfStale(bundle) {
  if (isBuiltFrom(bundle, sourcesOf(bundle))) return;
  await withLock(bundle.name, async () => {
    // Taken before the build, so that an edit made during it leaves the bundle stale.
    const sources = sourcesOf(bundle);
    if (!isBuiltFrom(bundle, sources)) await build(bundle, sources);
  });
}

/**
 * @param {Bundle} bundle
 * @param {string} sources their fingerprint
 */
async function build(bundle, sources) {
  say(`Building ${bundle.name}…`);
  // Built aside: a running app keeps its files meanwhile, and a failed build leaves the last good one.
  const staging = join(CACHE, 'staging', bundle.folders.join('-'));
  await removeFolder(staging);
  if ((await bundle.write(staging)) !== 0) {
    throw new SetupError(`Could not build ${bundle.name}. Fix the error above, then try again.`);
  }
  for (const folder of bundle.folders) {
    await moveFolder(join(staging, folder), join(OUT, folder));
    writeFileSync(stampOf(folder), sources);
  }
}

/** @param {Bundle} bundle */
function sourcesOf(bundle) {
  return fingerprint(ROOT, [...COMMON_SOURCES, ...bundle.sources]);
}

/**
 * @param {Bundle} bundle
 * @param {string} sources their fingerprint
 */
function isBuiltFrom(bundle, sources) {
  return bundle.folders.map(stampOf).every((stamp) => existsSync(stamp) && readFileSync(stamp, 'utf8') === sources);
}

/** @param {string} folder */
function stampOf(folder) {
  return join(OUT, folder, '.fingerprint');
}
