import { expect, test } from 'vitest';
import { draw, enter, gameOf, submit } from '../testing/games';
import { battleWith, unit } from '../testing/positions';

const hurting = (amount) => ({
  name: 'New event',
  trigger: 'AH',
  cards: ['AH'],
  effect: { kind: 'damage', amount, whom: { who: 'enemy', types: ['I'] } },
});

test.each([0, 1])('of two events with one name, choice %i is the one that is resolved', (place) => {
  const battle = battleWith([unit('r1', [10, 10]), unit('b1', [10, 50])], { phase: 'event' });
  const game = gameOf({ ...battle, rules: { ...battle.rules, events: [hurting(2), hurting(5)] } });
  submit(game, { do: 'draw' });
  draw(game, 'AH');
  enter(game, game.underWay.open.options[place].id);
  expect(game.state.units.find(({ id }) => id === 'b1').temporary).toBe([2, 5][place]);
});
