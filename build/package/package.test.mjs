import { expect, test } from 'vitest';
import { EXTENSION } from '../../electron/storage/archive/format';
import { packageOf } from '../bundles/licences.mjs';
import { configFor } from './config.mjs';
import { targetsFor } from './package.mjs';

test('each system has a usual target, and refuses another system’s', () => {
  expect(['linux', 'win32', 'darwin'].map((system) => targetsFor(system, []))).toEqual([['tar.gz'], ['nsis'], ['dmg']]);
  expect(targetsFor('linux', ['appimage', 'deb'])).toEqual(['AppImage', 'deb']);
  expect(() => targetsFor('linux', ['dmg'])).toThrow('cannot build "dmg"');
});

test('the installers claim the files that the app exports', () => {
  expect(configFor({ platform: 'win32', app: 'app' }).fileAssociations.map(({ ext }) => ext)).toEqual([EXTENSION]);
});

test.each([
  ['/app/node_modules/konva/lib/Core.js', '/app/node_modules/konva'],
  ['C:\\app\\node_modules\\@fontsource\\lilita-one\\files\\a.woff2', 'C:/app/node_modules/@fontsource/lilita-one'],
  ['/app/node_modules/a/node_modules/b/index.js', '/app/node_modules/a/node_modules/b'],
  ['/app/shared/dice.ts', undefined],
])('%s is part of the package %s', (file, folder) => {
  expect(packageOf(file)).toBe(folder);
});
