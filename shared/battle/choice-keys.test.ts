import { expect, test } from 'vitest';
import { choiceKeys } from './choice-keys';

test.each([
  ['units take their own numbers', [4, 2], ['4', '2']],
  ['an option with no unit, or a hidden one, takes a digit that no unit shows', [undefined, 1, 0], ['2', '1', '3']],
  ['Red 2 and Blue 2 take letters, and nothing takes 2', [2, 2, undefined, undefined], ['a', 'b', '1', '3']],
  ['a number of two digits takes a letter', [12, 3], ['a', '3']],
])('%s', (_, numbers, keys) => expect(choiceKeys(numbers.map((number) => ({ number })))).toEqual(keys));

test('secret options change no key of the others', () => {
  const secret = (number) => ({ number, secret: true });
  expect(choiceKeys([{}, { number: 2 }])).toEqual(['1', '2']);
  expect(choiceKeys([secret(0), secret(1), {}, secret(2), { number: 2 }])).toEqual(['3', 'a', '1', 'b', '2']);
});
