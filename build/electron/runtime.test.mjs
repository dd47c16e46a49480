import { expect, test } from 'vitest';
import { executablePath, sourcesToTry } from './runtime.mjs';

test('the official download is tried before conda-forge', () => {
  expect(sourcesToTry(undefined)).toEqual(['official', 'conda-forge']);
});

test('the setting names the only source', () => {
  expect(sourcesToTry('official')).toEqual(['official']);
  expect(sourcesToTry('conda-forge')).toEqual(['conda-forge']);
});

test('a mistyped setting is refused with the choices', () => {
  expect(() => sourcesToTry('conda')).toThrow('official or conda-forge');
});

test('each system has its own layout', () => {
  expect(executablePath('linux')).toBe('electron');
  expect(executablePath('win32')).toBe('electron.exe');
  expect(executablePath('darwin')).toBe('Electron.app/Contents/MacOS/Electron');
});
