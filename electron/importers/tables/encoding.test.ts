import { expect, test } from 'vitest';
import { HEADER, imported, row, table } from '../testing/files';

const named = (Name) => table([HEADER, row({ Name })]);
const withBytes = (bytes) => Buffer.from(named(bytes), 'latin1');
const TEXT = named('Légion 火');

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16 without one', Buffer.from(TEXT, 'utf16le').swap16()],
])('reads %s', async (_, bytes) => {
  expect(await imported(bytes)).toMatchObject({ profiles: [{ name: 'Légion 火' }], findings: [] });
});

test.each([
  ['windows-1252', 'Légion’s – Jäger', 'L\xe9gion\x92s \x96 J\xe4ger'],
  ['macintosh', 'Légion Étrangère', 'L\x8egion \x83trang\x8fre'],
  ['windows-1250', 'Piechota Łużycka', 'Piechota \xa3u\xbfycka'],
  ['windows-1251', 'Тяжёлая пехота', '\xd2\xff\xe6\xb8\xeb\xe0\xff \xef\xe5\xf5\xee\xf2\xe0'],
  ['shift_jis', '重装歩兵のチーム', '\x8fd\x91\x95\x95\xe0\x95\xba\x82\xcc\x83`\x81[\x83\x80'],
  ['euc-kr', '중장 보병 부대', '\xc1\xdf\xc0\xe5 \xba\xb8\xba\xb4 \xba\xce\xb4\xeb'],
  ['gb', '重装步兵的部队', '\xd6\xd8\xd7\xb0\xb2\xbd\xb1\xf8\xb5\xc4\xb2\xbf\xb6\xd3'],
])('recognises %s, and says that it guessed', async (encoding, name, bytes) => {
  expect(await imported(withBytes(bytes))).toMatchObject({
    profiles: [{ name }],
    notices: [expect.stringContaining(encoding)],
  });
});

test('takes the encoding that the referee names', async () => {
  const bytes = withBytes('Ob\xf8i');
  expect(await imported(bytes, { encoding: 'windows-1250' })).toMatchObject({
    profiles: [{ name: 'Obři' }],
    notices: [],
  });
  expect((await imported(bytes, { encoding: 'runes' })).problems).toEqual([expect.stringContaining('"runes"')]);
});
