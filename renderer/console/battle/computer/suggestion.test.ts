import { expect, test } from 'vitest';
import { actionWords } from './suggestion';

const figure = (id, name) => ({ id, name, side: id.startsWith('r') ? 'red' : 'blue', number: Number(id.slice(1)) });
const figures = [figure('r1', 'Tanks'), figure('b1', 'Rifles'), figure('b2', 'Rifles'), figure('b3', 'Tanks')];

test.each([
  ['b1', 'Attack Rifles 1'],
  ['b2', 'Attack Rifles 2'],
  ['b3', 'Attack Tanks'],
])('two of a kind in one army are told apart by number: %s', (target, words) => {
  expect(actionWords({ scene: { figures } }, { do: 'attack', primary: 'r1', support: [], target })).toBe(words);
});
