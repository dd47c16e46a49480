import { expect, test } from 'vitest';
import { HEADER, imported, PROFILE, row, workbook } from '../testing/files';

const withCells = (changes) => workbook({ Troops: [HEADER, row(changes)] });
const problemsOf = async (file) => (await imported(await file)).problems;

test('reads numbers as the spreadsheet shows them, and counts blank rows', async () => {
  const file = await workbook({ Troops: [['Title'], [], HEADER, row({ Move: 13.000000000000002, 'Event cards': 7 })] });
  expect((await imported(file)).troops).toEqual([{ row: 4, profile: PROFILE }]);
});

test('reads the first sheet of troops and names the others, unless one is chosen', async () => {
  const file = await workbook({ Cover: [['Hello']], Red: [HEADER, row()], Blue: [HEADER, row({ Name: 'Scouts' })] });
  expect(await imported(file)).toMatchObject({ profiles: [PROFILE], notices: [expect.stringContaining('"Blue"')] });
  expect(await imported(file, { sheet: 'Blue' })).toMatchObject({ profiles: [{ name: 'Scouts' }], notices: [] });
  expect((await imported(file, { sheet: 'Green' })).problems[0]).toContain('"Cover", "Red" and "Blue"');
});

test('passes over a tab that is a chart', async () => {
  expect((await imported(await workbook({ Chart: [], Troops: [HEADER, row()] }))).profiles).toEqual([PROFILE]);
});

test.each([(at) => `<c r="${at}" t="e"><f>A0</f><v>#REF!</v></c>`, (at) => `<c r="${at}"><f>C2*2</f><v/></c>`])(
  'a formula with no result is not taken for an empty cell (%#)',
  async (Range) => {
    expect(await problemsOf(withCells({ Range }))).toEqual([expect.stringMatching(/^row 2, column E.*formula/)]);
  },
);

test.each([
  ['20 MB', () => workbook({ Troops: [] }, { 'xl/sharedStrings.xml': ' '.repeat(20 * 2 ** 20) })],
  ['5,000 rows', () => withCells({ Description: () => '<c r="A1048576"><v>1</v></c>' })],
  ['200 columns', () => withCells({ Description: () => '<c r="XFD2"><v>1</v></c>' })],
  ['50 sheets', () => workbook({}, { 'xl/workbook.xml': '<sheet name="S"/>'.repeat(51) })],
])('refuses more than %s', async (limit, file) => {
  expect(await problemsOf(file())).toEqual([expect.stringContaining(`limit of ${limit}`)]);
});

test('says what to do with a cut-off workbook, and with an old one', async () => {
  expect(await problemsOf((await withCells({})).slice(0, 300))).toEqual([expect.stringContaining('cut short')]);
  expect(await problemsOf(Buffer.from('d0cf11e0a1b11ae1', 'hex'))).toEqual([expect.stringContaining('old Excel')]);
});
