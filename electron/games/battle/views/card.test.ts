import { expect, test } from 'vitest';
import { draw, gameOf, submit } from '../testing/games';
import { battleWith, unit } from '../testing/positions';
import { onTv } from '../testing/views';

const MENDING = { name: 'Mending', cards: ['7H', '7S'], effect: { kind: 'repair', amount: 1, whom: { who: 'self' } } };

/** What the TV says of Blue's card, in a Pitched Battle with nobody hurt. */
function saidOf(card, { hidden = false } = {}) {
  const battle = battleWith([unit('r1', [10, 10]), unit('b1', [10, 50]), unit('b2', [20, 50])]);
  const mender = battle.units[2];
  battle.units[2] = { ...mender, profile: { ...mender.profile, event: MENDING }, ...(hidden && { hidden, number: 0 }) };
  const game = gameOf(battle);
  submit(game, { do: 'pass' });
  draw(game, card);
  return onTv(game, 'Tuesday').card.text;
}

test.each([
  ['2C', 'This card triggers nothing.'],
  ['4H', 'Battle Fatigue needs an enemy infantry or vehicle unit with damage.'],
  ['7S', 'Mending needs its own unit with permanent damage.'],
  ['7H', 'Battle Fatigue and Mending have no unit to affect.'],
])('a card that does nothing says why: %s', (card, text) => {
  expect(saidOf(card)).toBe(text);
});

test('it does not name a hidden unit’s event', () => {
  expect(saidOf('7S', { hidden: true })).toBe('This card triggers nothing.');
});
