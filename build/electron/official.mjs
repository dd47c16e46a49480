import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder } from '../folders.mjs';
import { manifestOf } from '../manifest.mjs';
import { SetupError } from '../messages.mjs';
import { ROOT } from '../paths.mjs';
import { interruption } from '../processes.mjs';
import { unzip } from './unzip.mjs';

const PACKAGE = join(ROOT, 'node_modules', 'electron');

/** Where the electron package unpacks its own download, if another tool asks it to. */
export const PACKAGE_DIST = join(PACKAGE, 'dist');

/** @type {import('./runtime.mjs').Source} */
export const official = {
  version: () => manifestOf(PACKAGE).version,

  fetch(dist) {
    /** @type {unknown} */
    const listed = JSON.parse(readFileSync(join(PACKAGE, 'checksums.json'), 'utf8'));
    const checksums = /** @type {Record<string, string>} */ (listed);
    return fetchRelease({ version: official.version(), checksums, cacheRoot: process.env.electron_config_cache }, dist);
  },
};

/**
 * Downloads this system's Electron, checks it and unpacks it.
 * @param {{ version: string, checksums: Record<string, string>, cacheRoot?: string }} release
 * @param {string} dist
 */
export async function fetchRelease(release, dist) {
  const { platform, arch } = process;
  if (!(`electron-v${release.version}-${platform}-${arch}.zip` in release.checksums)) {
    throw new SetupError(`Electron ${release.version} is not made for ${platform} on ${arch}. It needs a 64-bit Node.`);
  }
  const { download } = await import('@electron/get');
  const zip = await download(release.version, { ...release, downloadOptions: { signal: interruption } }).catch(
    failing('downloaded'),
  );
  await removeFolder(dist);
  await unzip(zip, dist).catch(failing('unpacked'));
}

/** @param {'downloaded' | 'unpacked'} step */
const failing = (step) => (/** @type {Error} */ error) => {
  interruption.throwIfAborted();
  throw new SetupError(explainFailure(step, error));
};

/** @type {[signs: RegExp, advice: string][]} */
const ADVICE = [
  [/ENOSPC|EDQUOT/, 'The disk is full: free 1 GB.'],
  [/\b(EACCES|EPERM|EBUSY|EROFS)\b/, 'Check that you may write there, and that no virus scanner holds the file.'],
  [/checksum/i, 'The file is not the one that Electron published. Try again, or on another network.'],
  [/certificate/i, "If your network inspects traffic, name its authority's certificate in NODE_EXTRA_CA_CERTS."],
];

/**
 * @param {'downloaded' | 'unpacked'} step
 * @param {Error} error
 */
export function explainFailure(step, error) {
  // All that `fetch` itself says is "fetch failed".
  const cause = error.cause instanceof Error ? error.cause : error;
  const reason = cause.message || String(/** @type {NodeJS.ErrnoException} */ (cause).code);
  const isConnecting = 'syscall' in cause && cause.syscall === 'connect';
  const known = isConnecting ? undefined : ADVICE.find(([signs]) => signs.test(reason))?.[1];
  const otherwise = step === 'downloaded' ? 'Check the network, or name a mirror in ELECTRON_MIRROR.' : '';
  return `It could not be ${step} (${reason}). ${known ?? otherwise}`.trimEnd();
}
