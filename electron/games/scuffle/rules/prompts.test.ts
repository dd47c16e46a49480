import { expect, test } from 'vitest';
import { example, table } from '../testing/games';

test.each([
  [2, true],
  [1, false],
])('after a strike for 1 on an opponent with %i Gumption, an idea names it: %s', (gumption, isNamed) => {
  const [beast] = example().opponents;
  const { round, roll, plan } = table({ opponents: [{ ...beast, gumption }] });
  round('evenly-matched', 5, 6, 6);
  roll(19, 1);
  const { proposed, prompts } = plan().rolled;
  expect(proposed.harmDealt).toBe(1);
  expect(prompts).toHaveLength(3);
  expect(prompts.some(({ story }) => story.includes(beast.name))).toBe(isNamed);
});
