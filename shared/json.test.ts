import { expect, test } from 'vitest';
import { parseJson } from './json';

test.each([
  ['a trailing comma in a list', '[\n1,\n2,\n]\n\n', 4],
  ['a trailing comma in an object', '{\n"a": 1,\n}', 3],
  ['NaN', '{\n"first": 1,\n"second": NaN,\n"third": 3\n}', 3],
  ['a comment', '// cases\n[]', 1],
  ['words after the end', '[]\n\nthanks', 3],
  ['an early end', '[\n1,\n2,', 3],
])('%s is reported on one line, with its line number', (_, text, line) => {
  const { error } = parseJson(new TextEncoder().encode(text));
  expect(error).toMatch(new RegExp(`^it is not valid JSON: [^\\n"]+, on line ${line}$`));
});

test('the old Western code page keeps its curly quotes and dashes', () => {
  expect(parseJson(Uint8Array.of(0x22, 0x92, 0x96, 0x22))).toEqual({ ok: true, value: '’–' });
});
