import { expect, test } from 'vitest';
import { ENCODINGS } from '#shared/troops/terms';
import { HEADER, imported, row, table } from '../testing/files';
import { decodeTable } from './encoding';

const named = (Name) => table([HEADER, row({ Name })]);
const withBytes = (bytes) => Buffer.from(named(bytes), 'latin1');
const TEXT = named('Légion 火');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads %s', async (_, bytes) => {
  expect(await imported(bytes)).toMatchObject({ profiles: [{ name: 'Légion 火' }], findings: [] });
});

test('reads the Western code page, and says that it guessed', async () => {
  expect(await imported(withBytes('L\xe9gion\x92s \x96 J\xe4ger'))).toMatchObject({
    profiles: [{ name: 'Légion’s – Jäger' }],
    notices: [expect.stringContaining('windows-1252')],
  });
});

test.each([
  ['macintosh', 'Légion Étrangère', 'L\x8egion \x83trang\x8fre'],
  ['windows-1250', 'Piechota Łużycka', 'Piechota \xa3u\xbfycka'],
  ['windows-1251', 'Тяжёлая пехота', '\xd2\xff\xe6\xb8\xeb\xe0\xff \xef\xe5\xf5\xee\xf2\xe0'],
  ['shift_jis', '重装歩兵のチーム', '\x8fd\x91\x95\x95\xe0\x95\xba\x82\xcc\x83`\x81[\x83\x80'],
  ['euc-kr', '중장 보병 부대', '\xc1\xdf\xc0\xe5 \xba\xb8\xba\xb4 \xba\xce\xb4\xeb'],
  ['gbk', '重装步兵的部队', '\xd6\xd8\xd7\xb0\xb2\xbd\xb1\xf8\xb5\xc4\xb2\xbf\xb6\xd3'],
])('reads %s when it is named', async (encoding, name, bytes) => {
  expect(await imported(withBytes(bytes), { encoding })).toMatchObject({ profiles: [{ name }], notices: [] });
});

test('reads UTF-16 without a mark when it is named', async () => {
  const bytes = Buffer.from(TEXT, 'utf16le').swap16();
  expect((await imported(bytes, { encoding: 'utf-16' })).profiles).toMatchObject([{ name: 'Légion 火' }]);
});

test('reads every encoding that the preview offers, and names one that does not exist', async () => {
  for (const encoding of Object.keys(ENCODINGS)) expect(decodeTable(Buffer.from('ab'), encoding).text).not.toBe('');
  expect((await imported(Buffer.from(TEXT), { encoding: 'runes' })).problems).toEqual([
    expect.stringContaining('"runes"'),
  ]);
});
