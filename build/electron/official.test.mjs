import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { removeFolder } from '../folders.mjs';
import { explainFailure, fetchRelease } from './official.mjs';

const FILE = `electron-v45.0.0-${process.platform}-${process.arch}.zip`;
const HAS_LINKS = process.platform !== 'win32';

async function smallElectron() {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await zip.add('Versions/A/electron', new TextReader('program'.repeat(100_000)), { executable: true });
  await zip.add('version', new TextReader('45.0.0'));
  await zip.add('empty.lproj/', undefined, { directory: true });
  if (HAS_LINKS) await zip.add('Versions/Current', new TextReader('A'), { unixMode: 0o120777 });
  return zip.close();
}

/** Serves `bytes` as the release, from a mirror on this machine. */
async function mirrorOf(bytes, published = bytes) {
  const root = mkdtempSync(join(tmpdir(), 'sor Zoë '));
  const server = createServer(({ url }, response) => response.writeHead(url.endsWith(FILE) ? 200 : 404).end(bytes));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${server.address().port}/`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
    return removeFolder(root);
  });
  const checksums = { [FILE]: createHash('sha256').update(published).digest('hex') };
  const dist = join(root, 'dist');
  return { server, dist, fetch: (version = '45.0.0') => fetchRelease({ version, checksums, cacheRoot: root }, dist) };
}

test('a release is downloaded and unpacked, with its links and its executable', async () => {
  const { dist, fetch } = await mirrorOf(await smallElectron());
  await fetch();
  expect(readFileSync(join(dist, 'Versions/A/electron'), 'utf8')).toBe('program'.repeat(100_000));
  expect(existsSync(join(dist, 'empty.lproj'))).toBe(true);
  if (!HAS_LINKS) return;
  expect(readlinkSync(join(dist, 'Versions/Current'))).toBe('A');
  expect(['Versions/A/electron', 'version'].map((file) => statSync(join(dist, file)).mode & 0o100)).toEqual([0o100, 0]);
});

test('a download that is not what was published is never unpacked', async () => {
  const { dist, fetch } = await mirrorOf('<h1>Sign in to the hotel’s network</h1>', await smallElectron());
  await expect(fetch()).rejects.toThrow('not the one that Electron published');
  expect(existsSync(dist)).toBe(false);
});

test('only a failure of the network is blamed on it', async () => {
  const { fetch } = await mirrorOf('not a zip');
  await expect(fetch()).rejects.toThrow(/^It could not be unpacked \([^)]+\)\.$/);
  await expect(fetch('46.0.0')).rejects.toThrow(`is not made for ${process.platform} on ${process.arch}`);
  const other = await mirrorOf('');
  other.server.removeAllListeners('request').on('request', ({ socket }) => socket.destroy());
  await expect(other.fetch()).rejects.toThrow(/\(other side closed\)\. Check the network/);
});

test.each([
  ['downloaded', new Error('ENOSPC: no space left on device, write'), 'The disk is full'],
  ['unpacked', new Error("EPERM: operation not permitted, open 'electron.exe'"), 'virus scanner'],
  ['downloaded', new Error('fetch failed', { cause: new Error('self-signed certificate') }), 'NODE_EXTRA_CA_CERTS'],
  ['downloaded', Object.assign(new Error('connect EACCES'), { syscall: 'connect' }), 'Check the network'],
])('Electron is not %s: %s', (step, error, advice) => {
  expect(explainFailure(step, error)).toContain(advice);
});
