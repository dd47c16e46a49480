import { expect, test } from 'vitest';
import { choiceKeys } from './choice-keys';

test.each([
  ['units take their own numbers', [4, 2], ['4', '2']],
  ['an option with no unit, or a hidden one, takes a digit that no unit shows', [undefined, 1, 0], ['2', '1', '3']],
  ['Red 2 and Blue 2 take letters, and nothing takes 2', [2, 2, undefined, undefined], ['a', 'b', '1', '3']],
  ['a number of two digits takes a letter', [12, 3], ['a', '3']],
])('%s', (_, badges, keys) => expect(choiceKeys(badges)).toEqual(keys));
