import { expect, test } from 'vitest';
import { scuffleKind } from '../kind';
import { example, table } from '../testing/games';
import { heroView } from './hero';

test('a phone names the round in play, then the one to come, and at the end the last', () => {
  const [hero] = example().heroes;
  const at = table({ heroes: [hero] });
  const round = () => heroView(scuffleKind.view(at.game, { is: 'hero', hero: hero.id }), hero.id).round;
  at.round('evenly-matched', 6);
  expect(round()).toBe(1);
  at.roll(12, 3);
  at.confirm();
  expect(round()).toBe(2);
  at.submit({ do: 'set-ending', ending: 'The crew won' });
  expect(round()).toBe(1);
});
