import { expect, test } from 'vitest';
import { pickerFrom } from '../../../engine/testing/picker';
import { actionChoices } from '../rules/choices';
import { draw, enter, gameOf, refusalsOf, submit } from '../testing/games';
import { attack, battleWith, box, unit } from '../testing/positions';
import { randomBattle } from '../testing/random-battles';
import { onTv } from '../testing/views';

test('the side to act is offered its moves, its targets with their attackers, and what clearing would free', () => {
  const units = [
    unit('r1', [10, 10]),
    unit('r2', [50, 10], { range: 20 }),
    unit('r3', [20, 5], { yellow: true }),
    unit('r4', [30, 5], { yellow: true, red: true }),
    unit('b1', [10, 50]),
    unit('b2', [50, 25]),
    unit('b3', [30, 55]),
  ];
  const game = gameOf(battleWith(units, { terrain: [box('rock', 5, 30, 15, 35)] }));
  expect(onTv(game).prompt.choices).toEqual({
    move: [1, 2],
    attack: [
      { target: 2, with: [1, 2] },
      { target: 3, with: [1] },
    ],
    clearYellow: { frees: [3] },
    clearRed: [4],
  });
});

test('an attack is offered exactly when the rules accept it', () => {
  const seen = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const battle = { ...randomBattle(pickerFrom(seed)), phase: 'action', turn: 1, result: null };
    battle.units = battle.units.filter(({ hidden }) => !hidden);
    const offers = actionChoices(battle).attack;
    for (const own of battle.units.filter(({ side }) => side === battle.side)) {
      for (const enemy of battle.units.filter(({ side }) => side !== battle.side)) {
        const offered = offers.some((each) => each.target === enemy.number && each.with.includes(own.number));
        expect(offered).toBe(refusalsOf(battle, attack(own.id, enemy.id)).length === 0);
        seen.add(offered);
      }
    }
  }
  expect(seen.size).toBe(2);
});

test.each([
  ['2d6A', [], 'Roll two d6 and add them'],
  ['2d8L', [], 'Roll two d8 and keep the lower'],
  ['d6+d8H', ['r2'], 'Roll a d6 and a d8, and keep the higher, then add 2 for support'],
])('an attack with %s is asked for in words', (vsI, support, words) => {
  const game = gameOf(battleWith([unit('r1', [10, 10], { vsI }), unit('r2', [20, 10]), unit('b1', [10, 50])]));
  submit(game, attack('r1', 'b1', support));
  expect(onTv(game).prompt).toMatchObject({ kind: 'roll', side: 'red', words });
});

test('a recovery names the dice that are still to be rolled', () => {
  const hurt = (id, x, recovery) => unit(id, [x, 10], { temporary: 2, recovery });
  const game = gameOf(
    battleWith([hurt('r1', 10, 'd8'), hurt('r2', 20, 'd6'), hurt('r3', 30, 'd6'), unit('b1', [10, 50])]),
  );
  submit(game, { do: 'pass' });
  expect(onTv(game).prompt.words).toBe('Roll a d6 each for units 2 and 3, and a d8 for unit 1');
  enter(game, 4);
  expect(onTv(game).prompt.words).toBe('Roll a d6 each for units 2 and 3');
});

test('a card’s options come with their keys, and without a hidden unit’s', () => {
  const battle = battleWith([unit('r1', [10, 10]), unit('r2', [20, 10]), unit('r3', [30, 10]), unit('b1', [10, 50])]);
  const withEvent = (each) => {
    const event = { name: `Trick of ${each.id}`, trigger: '2C', cards: ['2C'], effect: { kind: 'note', text: 'Hop' } };
    return each.side === 'red' ? { ...each, profile: { ...each.profile, event } } : each;
  };
  const game = gameOf({ ...battle, phase: 'event', units: battle.units.map(withEvent) });
  submit(game, { do: 'set-hidden', unit: 'r1', hidden: true });
  expect(onTv(game).prompt).toEqual({ kind: 'card', side: 'red' });
  draw(game, '2C');
  expect(onTv(game).prompt.options).toMatchObject([
    { key: '2', label: 'Trick of r2' },
    { key: '3', label: 'Trick of r3' },
  ]);
});

test('a crippled unit’s figures are its crippled ones', () => {
  const { facts } = onTv(gameOf(battleWith([unit('r1', [10, 10], { permanent: 10 }), unit('b1', [10, 50])])));
  expect(facts).toEqual({
    r1: { type: 'I', move: 7.5, dice: { I: '2d4L', V: '2d4L', W: '2d4L' } },
    b1: { type: 'I', move: 15, dice: { I: '2d6H', V: '2d6L', W: '2d4A' } },
  });
});
