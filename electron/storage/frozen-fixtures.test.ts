// A fixture stands for files on referees' disks, which no change to the app can reach. If this fails, restore the fixture.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { hashOf } from './hash';

const FOLDER = join(import.meta.dirname, 'testing');

const FROZEN = {
  'format-1': 'fd1289bfb4b4db72a8ced704352b59ffb39b2f7c2b03010ff4a05ce918bad34b',
  'format-1-doors.sorscenario': '1df10be3dab2c8bc29e0425b26d8f9d3932757f82a38c88b54bda817cdfeb09f',
  'format-1-full': 'ff30d97a1e5035a7ef19987c14334046a601922eea9456e85d2425faadd92614',
  'format-1-full.sorcampaign': 'ed71a7990a84ccc4c9a1d018168089cc9ce3f6b0fdf47816b2f6aa8423fc3eb7',
  'format-1-full.sorscenario': 'eea485842de8e1bea6a7ceb8caad77242d5120ab73657bf49558460077dec6cb',
  'format-1.sorcampaign': '09190c31010cbc04775046f70122e675454d40c86a65e35a10eb1ac9d7ba8a04',
  'format-2': 'ef871beaaf763e542d3d1b11abd65cc2615bcf204cf552cdcb39d6e2a9072fe7',
  'format-2-mishaps.sorcampaign': 'efeea2f03efeb77af6541fede8e2c8ffedabc394810241ba660d13a73a34a90e',
  'format-2.sorcampaign': '07ac581eea1e2fbdd8750fc74f945dd1eabce0fc8328930fd0a4b0809f5a1e51',
  'format-2.sorscenario': '7c720a9445eb9560b9266edaf01f421376d3b197d3b33ce2fd58ef5ece669ca5',
};

/** Of a folder, it covers each file's path and bytes. A file manager's hidden files do not count. */
function checksumOf(path) {
  if (statSync(path).isFile()) return hashOf(readFileSync(path));
  const lines = readdirSync(path, { recursive: true })
    .filter((file) => statSync(join(path, file)).isFile() && !basename(file).startsWith('.'))
    .map((file) => `${file.replaceAll(sep, '/')} ${checksumOf(join(path, file))}`);
  return hashOf(Buffer.from(lines.sort().join('\n')));
}

test('every fixture of a format is as it was written', () => {
  const fixtures = readdirSync(FOLDER).filter((name) => /^format-\d/.test(name) && !name.endsWith('.ts'));
  expect(Object.fromEntries(fixtures.map((name) => [name, checksumOf(join(FOLDER, name))]))).toEqual(FROZEN);
});
