import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { HEADER, row, table } from '../importers/testing/files';
import { previewTroops } from './troop-preview';

const PICTURE = `${'a'.repeat(64)}.webp`;
const pasted = (rows, columns = [], hasPicture = false) =>
  previewTroops({ pasted: table(rows, '\t') }, { columns }, () => hasPicture);
const texts = ({ findings }) => findings.map(({ text }) => text);

test('rows with no header are taken in our order, and it says so', async () => {
  const preview = await pasted([row()]);
  expect(preview.troops).toMatchObject([{ row: 1, profile: { name: 'Rifles', move: 13, recovery: 6 } }]);
  expect(texts(preview)).toEqual([expect.stringContaining('no header')]);
});

test('an answer is about one column, even where another has its letter as a heading', async () => {
  const preview = await pasted([HEADER.with(5, 'I').with(8, 'Erholung'), row()], [[9, 'recovery']]);
  expect(preview.troops).toMatchObject([{ profile: { recovery: 6, attack: { I: { keep: 'A' } } } }]);
});

test('a picture comes back only if this computer has it', async () => {
  const rows = [
    [...HEADER, 'Picture id'],
    [...row(), PICTURE],
  ];
  expect((await pasted(rows, [], true)).troops[0].profile.picture).toBe(PICTURE);
  const elsewhere = await pasted(rows);
  expect(elsewhere.troops[0].profile.picture).toBeUndefined();
  expect(texts(elsewhere)).toEqual([expect.stringContaining('no picture for "Rifles"')]);
});

test('more troops than a roster holds are refused, and so is a folder', async () => {
  const many = Array.from({ length: 501 }, (_, index) => row({ Name: `Troop ${index}` }));
  expect(texts(await pasted([HEADER, ...many]))).toEqual([
    'It has 501 troops for one roster, which holds at most 500.',
  ]);
  expect(texts(await previewTroops({ file: tmpdir() }, { columns: [] }, () => false))[0]).toMatch('a folder');
});
