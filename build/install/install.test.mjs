import { mkdirSync, mkdtempSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { manifestOf } from '../manifest.mjs';
import { ROOT } from '../paths.mjs';
import { intentOf } from './intent.mjs';
import { fillBuildCache, buildCacheFolder } from './build-cache.mjs';

test.each([
  [[], 'app'],
  [['--user-data-dir', 'play'], 'app'],
  [['Friday night.SORCAMPAIGN'], 'app'],
  [['simulate', '--help'], 'cli'],
  [['simulat'], 'cli'],
  [['-h'], 'help'],
  [['--version'], 'version'],
])('the arguments %j ask for the %s', (args, intent) => {
  expect(intentOf(args)).toBe(intent);
});

test('the build cache is among each system’s caches', () => {
  expect(buildCacheFolder('linux', {}, '/home/a')).toBe('/home/a/.cache/space-opera-referee');
  expect(buildCacheFolder('darwin', {}, '/Users/a')).toBe('/Users/a/Library/Caches/space-opera-referee');
  expect(buildCacheFolder('win32', { LOCALAPPDATA: 'D:\\Local' }, 'C:\\a')).toBe('D:\\Local\\space-opera-referee');
});

test('a new version replaces the build cache’s sources, and keeps what was fetched there', async () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sor-install-')));
  onTestFinished(() => rm(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const read = (path) => readFileSync(join(root, path), 'utf8');
  write('npm/package.json', JSON.stringify({ files: ['shared', '!**/*.test.ts'], dependencies: { zod: '4' } }));
  for (const name of ['zod', 'electron']) write(`npm/node_modules/${name}/package.json`, '{}');
  write('npm/shared/old.ts', 'old');
  await fillBuildCache(join(root, 'npm'), join(root, 'cache'));
  write('cache/app/.cache/electron', 'fetched');

  unlinkSync(join(root, 'npm/shared/old.ts'));
  write('npm/shared/new.ts', 'new');
  await fillBuildCache(join(root, 'npm'), join(root, 'cache'));
  expect(read('cache/app/shared/new.ts')).toBe('new');
  expect(() => read('cache/app/shared/old.ts')).toThrow('ENOENT');
  expect(read('cache/app/.cache/electron')).toBe('fetched');
  expect(read('cache/app/node_modules/zod/package.json')).toBe('{}');
});

test('nothing makes npm build a git install, and what it installs is what was tested', () => {
  const { scripts, dependencies } = manifestOf(ROOT);
  expect(Object.keys(scripts).filter((name) => /^(build|prepack|prepare|(pre|post)?install)$/.test(name))).toEqual([]);
  for (const [name, version] of Object.entries(dependencies)) {
    expect(version, name).toBe(manifestOf(join(ROOT, 'node_modules', name)).version);
  }
});
