import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInScenario, TABLE_NAMES } from '../games/battle/content/catalogue';
import { nameOfPicture } from '../storage/pictures';
import { readScenarioFile, writeScenarioFile } from './scenario-file';

const PICTURE = Buffer.from('RIFF\0\0\0\0WEBPVP8 a map');
const NAME = nameOfPicture(PICTURE);
const BASE = builtInScenario('Breakout from the Brig');
const SCENARIO = {
  scenario: { ...BASE, table: { ...BASE.table, picture: NAME }, notes: '<b>“שלום”</b> 🚀' },
  pictures: new Map([[NAME, PICTURE]]),
};
const FILE = writeScenarioFile(SCENARIO);

function edited(change) {
  const json = JSON.parse(FILE.toString());
  change(json);
  return Buffer.from(JSON.stringify(json));
}

test.each(TABLE_NAMES)('%s reads back equal', (name) => {
  const scenario = { scenario: builtInScenario(name), pictures: new Map() };
  expect(readScenarioFile(writeScenarioFile(scenario))).toEqual({ ok: true, value: scenario });
});

test('pictures and any text read back equal, also after an editor has added a byte-order mark', () => {
  expect(readScenarioFile(FILE).value).toEqual(SCENARIO);
  expect(readScenarioFile(Buffer.from(`\ufeff${FILE}`)).value).toEqual(SCENARIO);
});

test.each([
  ['it is empty', Buffer.alloc(0)],
  ['it is not valid JSON', FILE.subarray(0, 500)],
  ['it is a zip', Buffer.from('PK\x03\x04')],
  ['it is not an exported scenario', Buffer.from('{"format":1}')],
  ['nested deeper', Buffer.from('['.repeat(1000))],
  ['larger than the limit of 128 MB', Buffer.allocUnsafe(129 * 2 ** 20)],
  ['a newer version of the app wrote it (format 3', edited((json) => (json.format = 3))],
  ['design.rules.firstTurn', edited(({ design }) => (design.rules.firstTurn = 'green'))],
  ['361 cm on a side of its table, and the limit is 360', edited(({ design }) => (design.table.width = 361))],
  ['have the same id', edited(({ design }) => design.table.terrain.push(design.table.terrain[0]))],
  ['one of its pictures is missing', edited((json) => (json.pictures = {}))],
  ['one of its pictures is damaged', edited(({ pictures }) => (pictures[NAME] = pictures[NAME].slice(0, -4)))],
])('it is refused: %s', (cause, bytes) => {
  expect(readScenarioFile(bytes)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});

test('a file that could not be read back is not written', () => {
  expect(() => writeScenarioFile({ ...SCENARIO, pictures: new Map() })).toThrow('one of its pictures is missing');
});

test('a file with any byte changed is refused with a cause, or holds a scenario that can be exported again', () => {
  const check = (at, byte) => {
    const read = readScenarioFile(Buffer.from(FILE).fill(byte, at, at + 1));
    if (read.ok) expect(readScenarioFile(writeScenarioFile(read.value))).toEqual(read);
    else expect(read.error).toMatch(/^The scenario cannot be read: \w/);
  };
  fc.assert(fc.property(fc.nat(FILE.length - 1), fc.nat(255), check), { seed: 5, numRuns: 200 });
});
