import { expect, test } from 'vitest';
import { parseJson, textOf } from './json';

test.each([
  ['a trailing comma in a list', '[\n1,\n2,\n]\n\n', "token ']'"],
  ['a trailing comma in an object', '{\n"a": 1,\n}', 'on line 3'],
  ['NaN', '{\n"first": 1,\n"second": NaN,\n"third": 3\n}', '"second": NaN'],
  ['a comment', '// cases\n[]', '// cases'],
  ['words after the end', '[]\n\nthanks', 'on line 3'],
  ['an early end', '[\n1,\n2,', 'end of JSON'],
])('%s is reported on one line, with its place', (_, text, place) => {
  const { error } = parseJson(text);
  expect(error).toMatch(/^it is not valid JSON: .+$/);
  expect(error).toContain(place);
});

test.each([
  ['UTF-8', Buffer.from('Zoë')],
  ['UTF-8 with a byte-order mark', Buffer.from('\uFEFFZoë')],
  ['UTF-16, low byte first', Buffer.from('\uFEFFZoë', 'utf16le')],
  ['UTF-16, high byte first', Buffer.from('\uFEFFZoë', 'utf16le').swap16()],
])('%s is read', (_, bytes) => {
  expect(textOf(bytes)).toBe('Zoë');
});
