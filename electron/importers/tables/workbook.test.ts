import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HEADER, imported, PROFILE, row, workbook, zipped } from '../testing/files';
import { numberText } from './workbook-cell';

const withCells = (changes) => workbook({ Troops: [HEADER, row(changes)] });
const withSheetXml = (xml) => workbook({ Troops: [] }, { 'xl/worksheets/sheet1.xml': `<worksheet>${xml}</worksheet>` });
const repeatedInOds = (rows, columns) =>
  zipped({
    'content.xml': `<office:spreadsheet><table:table-row table:number-rows-repeated="${rows}">
      <table:table-cell table:number-columns-repeated="${columns}" office:value-type="string"><text:p>x</text:p>`,
  });
const farCorner = () => '<c r="GR5000"><v>1</v></c>';
const problemsOf = async (file) => (await imported(await file)).problems;

test('reads numbers as the spreadsheet shows them, and counts blank rows', async () => {
  const file = await workbook({ Troops: [['Title'], [], HEADER, row({ Move: 13.000000000000002, 'Event cards': 7 })] });
  expect((await imported(file)).troops).toMatchObject([{ row: 4, profile: PROFILE }]);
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
  ['50 sheets', () => workbook(Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`S${n}`, []])))],
  ['5,000 rows', () => repeatedInOds(1_000_000, 1)],
  ['200 columns', () => repeatedInOds(1, 16_384)],
  ['1,000,000 cells', () => workbook({ A: [[farCorner]], B: [[farCorner]] })],
])('refuses more than %s', async (limit, file) => {
  expect(await problemsOf(file())).toEqual([expect.stringContaining(`limit of ${limit}`)]);
});

test('says what to do with a cut-off workbook, and with a zip of something else', async () => {
  expect(await problemsOf((await withCells({})).slice(0, 300))).toEqual([expect.stringContaining('cut short')]);
  expect(await problemsOf(club('xls').subarray(0, 3000))).toEqual([expect.stringContaining('cut short')]);
  expect(await problemsOf(zipped({ 'word/document.xml': '<a/>' }))).toEqual([
    expect.stringContaining('not a workbook'),
  ]);
});

test('reads rows and cells that do not state their place', async () => {
  const cell = (text) => (text ? `<c t="inlineStr"><is><t>${text}</t></is></c>` : '<c/>');
  const rows = [HEADER, row()].map((cells) => `<row>${cells.map(cell).join('')}</row>`);
  expect((await imported(await withSheetXml(`<sheetData>${rows.join('')}</sheetData>`))).profiles).toEqual([PROFILE]);
});

test('empty cells that are only formatted count towards no limit', async () => {
  const file = await workbook({ Troops: [HEADER, row(), [() => '<c r="XFD1048576" s="0"/>']] });
  expect((await imported(file)).profiles).toEqual([PROFILE]);
});

test.each([
  [6.25, '6"', '6.25"'],
  [4.5, '4 1/2 in', '4.5 in'],
  [1250, '1 250,00 mm', '1250 mm'],
  [3.175, '3.18', '3.1750'],
  [0, ' - ', '0'],
  [8, 'd8', 'd8'],
  [6, '2d6H', '2d6H'],
])('%f shown as %s is %s', (value, shown, text) => {
  expect(numberText(value, shown)).toBe(text);
});

// One workbook as LibreOffice saves it. "Old" is hidden. In "Troops" two rows are
// grouped, one range is merged down three rows, moves are shown in whole inches and recovery dice with a "d".
const club = (extension) => readFileSync(new URL(`../testing/club.${extension}`, import.meta.url));

test.each(['xlsx', 'ods', 'xls'])('reads the visible sheet of an %s file as it is shown', async (extension) => {
  expect(await imported(club(extension))).toMatchObject({
    profiles: [
      { name: 'Rifles', move: 12.7, range: 30, recovery: 'd6' },
      { name: 'Légion 火', move: 15.875, range: 30, recovery: 'd8' },
      { name: 'Titan', move: 10.16, range: 30, recovery: 'd10' },
    ],
    notices: ['Only the sheet "Troops" is read. There are troops on "Errors" and "Old" (hidden) too.'],
  });
  expect((await imported(club(extension), { sheet: 'Old' })).profiles).toMatchObject([{ name: 'Levy' }]);
  expect((await imported(club(extension), { sheet: 'Errors' })).problems).toEqual([
    expect.stringContaining('"2024-04-02" is not a base'),
    expect.stringContaining('"#DIV/0!" is a formula'),
  ]);
});
