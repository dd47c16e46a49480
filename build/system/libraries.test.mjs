import { expect, test } from 'vitest';
import { librariesNotFound, packagesFor } from './libraries.mjs';

test('missing libraries are read from the output of ldd', () => {
  const output = '\tlibnss3.so => not found\n\tlibm.so.6 => /lib/libm.so.6 (0x7f)\n\tlibgbm.so.1 => not found\n';
  expect(librariesNotFound(output)).toEqual(['libnss3.so', 'libgbm.so.1']);
  expect(librariesNotFound('')).toEqual([]);
});

test('each package is named once, and GTK brings the rest', () => {
  const libraries = ['libnss3.so', 'libnspr4.so', 'libcups.so.2', 'libatk-1.0.so.0', 'libasound.so.2'];
  expect(packagesFor(libraries)).toEqual(['libnss3', 'libgtk-3-0', 'libasound2']);
});
