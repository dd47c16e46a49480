import { expect, test } from 'vitest';
import { isSupportedNode, matchesLockFile, npmInvocation } from './dependencies.mjs';

test('Node must be able to require an ES module', () => {
  const versions = ['18.20.4', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.13.0', '24.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.13.0', '24.0.0']);
});

test('the npm that started us is run without a shell, so its path may hold spaces', () => {
  const node = 'C:\\Program Files\\nodejs\\node.exe';
  const npm = 'C:\\Program Files\\nodejs\\node_modules\\npm\\bin\\npm-cli.js';
  expect(npmInvocation('win32', node, npm)).toEqual({ program: node, args: [npm], shell: false });
});

test('otherwise npm comes from the PATH, through a shell only on Windows', () => {
  expect(npmInvocation('win32', 'node', undefined)).toEqual({ program: 'npm.cmd', args: [], shell: true });
  expect(npmInvocation('darwin', 'node', '/opt/yarn.js')).toEqual({ program: 'npm', args: [], shell: false });
});

test('an install is current when it has every locked version, bar those that npm leaves out', () => {
  const locked = {
    '': { version: '0.1.0' },
    zod: { version: '4.6.7' },
    fsevents: { version: '2.3.3', optional: true },
    yaml: { version: '2.9.1', extraneous: true },
  };
  expect(matchesLockFile(locked, { zod: { version: '4.6.7' } })).toBe(true);
  expect(matchesLockFile(locked, { zod: { version: '4.6.6' } })).toBe(false);
  expect(matchesLockFile(locked, { zod: { version: '4.6.7' }, fsevents: { version: '2.3.2' } })).toBe(false);
  expect(matchesLockFile(locked, {})).toBe(false);
});
