import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { appArguments, sandboxAdvice } from './launch.mjs';

const typedIn = resolve('/game night');
const user = { typedIn, platform: 'linux', asRoot: false };

test('the sandbox is off only for root on Linux', () => {
  expect(appArguments(['--lang=en'], user)).toEqual(['--lang=en']);
  expect(appArguments([], { ...user, asRoot: true })).toEqual(['--no-sandbox']);
  expect(appArguments([], { ...user, asRoot: true, platform: 'darwin' })).toEqual([]);
});

test('the folder for saves is relative to where the command was typed, in either spelling', () => {
  const expected = [`--user-data-dir=${join(typedIn, 'saves')}`, '--lang=en'];
  expect(appArguments(['--user-data-dir=saves', '--lang=en'], user)).toEqual(expected);
  expect(appArguments(['--user-data-dir', 'saves', '--lang=en'], user)).toEqual(expected);
});

test('a missing folder is refused, so that the usual saves are not opened by mistake', () => {
  expect(() => appArguments(['--user-data-dir='], user)).toThrow('needs a folder');
  expect(() => appArguments(['--user-data-dir'], user)).toThrow('needs a folder');
});

test('a sandbox failure is explained with a command that can be pasted', () => {
  const errors = 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.';
  const advice = sandboxAdvice(errors, "/home/Jo's games/electron");
  expect(advice).toContain(`sudo chmod 4755 '/home/Jo'\\''s games/chrome-sandbox'`);
  expect(advice).not.toContain('--no-sandbox');
  expect(sandboxAdvice('Missing X server', '/opt/electron')).toBeUndefined();
});
