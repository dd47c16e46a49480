import { expect, test } from 'vitest';
import { act, draw, enter, gameOf, submit } from '../testing/games';
import { attack, battleWith, move, unit } from '../testing/positions';
import { logOf, onConsole, onTv } from '../testing/views';
import { planOf } from './briefing';

const tv = (game) => onTv(game, 'Tuesday');
const lastLine = (game) => logOf(game).lines.at(-1).text;
const headline = (game) =>
  tv(game)
    .headline.map(({ text }) => text)
    .join(' ');

function attacking(primary, target) {
  const game = gameOf(battleWith([unit('r1', [10, 10], primary), unit('r2', [20, 10]), unit('b1', [10, 50], target)]));
  submit(game, attack('r1', 'b1', ['r2']));
  return game;
}

test('while an attack is being rolled, the TV gets the dice and no damage', () => {
  const game = attacking();
  enter(game, 5);
  expect(tv(game).roll).toMatchObject({ dice: [{ face: 5 }, { face: null }], result: { figure: '2d6H + 2' } });
  expect(tv(game).action).toMatchObject({ kind: 'attack', damage: null });
  expect(headline(game)).toBe('R1 against B1');
});

test.each([
  ['the target has the token already', {}, { red: true }, 'The doubles need a target with no red token.'],
  ['the attacker is crippled', { permanent: 10 }, {}, 'A crippled unit’s doubles do nothing.'],
])('doubles that do nothing say why, on the TV and in the log: %s', (_, primary, target, text) => {
  const game = attacking({ doubles: 'red token on target', ...primary }, target);
  enter(game, 1, 1);
  expect(tv(game).roll.alert).toEqual({ title: 'No bonus.', text });
  expect(lastLine(game)).toContain(`). ${text}`);
});

test.each([
  ['they take effect', { doubles: 'red token on target' }, [1, 1]],
  ['the attacker has no effect for them', {}, [1, 1]],
  ['the dice differ', { doubles: 'red token on target' }, [1, 2]],
])('no excuse is made for doubles when %s', (_, primary, faces) => {
  const game = attacking(primary);
  enter(game, ...faces);
  expect(tv(game).roll.alert?.title).not.toBe('No bonus.');
  expect(lastLine(game)).not.toContain('doubles');
});

test.each([
  ['stays under 10 damage', 2],
  ['was crippled already', 10],
])('a target that %s is only hit', (_, permanent) => {
  const game = attacking({}, { permanent });
  enter(game, 1, 2);
  expect(headline(game)).toBe('R1 hit B1');
});

test('an attack’s result stays through the next card, until the next action', () => {
  const game = attacking({}, { permanent: 9 });
  enter(game, 2, 5);
  const { roll, action } = tv(game);
  expect(roll).toMatchObject({
    dice: [
      { face: 2, kept: false },
      { face: 5, kept: true },
    ],
    modifier: '+2',
    result: { figure: '7' },
    alert: { title: 'Crippled!', text: 'Needs 2+ on its d6 to survive.' },
  });
  expect(headline(game)).toBe('R1 crippled B1');
  draw(game, '2C');
  expect(tv(game)).toMatchObject({ roll, action, card: { card: '2C', title: 'No event' } });
  expect(headline(game)).toBe('R1 crippled B1');
  submit(game, move('b1', [10, 45]));
  expect(headline(game)).toBe('B1 moved 5 cm');
  expect(tv(game)).toMatchObject({
    roll: null,
    action: {
      kind: 'move',
      path: [
        [10, 50, 0],
        [10, 45, 0],
      ],
    },
  });
});

test('a recovery that nobody has begun to roll leaves the attack on show', () => {
  const game = attacking({ temporary: 3 });
  enter(game, 2, 5);
  expect([game.state.phase, tv(game).roll.title]).toEqual(['recovery', 'Attack']);
  enter(game, 6);
  expect(tv(game).roll).toMatchObject({
    dice: [{ face: 6, figure: 'r1' }],
    result: { figure: '3', label: 'recovered' },
  });
});

test('a recovery that destroys a unit gives the damage that stays', () => {
  const game = attacking({ permanent: 9, temporary: 8 });
  enter(game, 2, 3);
  enter(game, 2);
  expect(tv(game).roll).toMatchObject({ result: { figure: '6', label: 'permanent' }, alert: { title: 'Destroyed!' } });
});

test('an attack’s dice are its side’s from the first that is typed, and into the next turn', () => {
  const game = attacking();
  enter(game, 5);
  expect(tv(game)).toMatchObject({ side: 'red', roll: { side: 'red' } });
  enter(game, 2);
  expect(tv(game)).toMatchObject({ side: 'blue', roll: { side: 'red' } });
});

test('the briefing gives an event once, with the names by which its units are listed', () => {
  const game = attacking();
  const event = { name: 'Raid', trigger: 'hearts', cards: [], effect: { kind: 'note', text: 'Duck' } };
  const units = game.state.units.map((each, index) => ({
    ...each,
    profile: { ...each.profile, event },
    veteran: { name: ['Old Guard', 'Lancers', 'Lancers'][index] },
  }));
  const { events } = planOf(tv(game), { ...game.state, units });
  expect(events.flatMap(({ troop }) => troop ?? [])).toEqual(['Lancers and Old Guard']);
});

test('an undone attack leaves the TV', () => {
  const game = attacking();
  enter(game, 2, 5);
  act(game, 'undo');
  expect(tv(game)).toMatchObject({ roll: null, action: null });
});

test('a note is shown to the referee until the next action', () => {
  const game = attacking({ doubles: 'Push it back 5 cm' });
  enter(game, 1, 1);
  draw(game, '2C');
  expect(onConsole(game).notes).toEqual(['Doubles: Push it back 5 cm']);
  submit(game, { do: 'pass' });
  expect(onConsole(game).notes).toEqual([]);
});

test('the referee can look at an earlier step, which has no attack under way', () => {
  const game = attacking();
  submit(game, { do: 'set-unit', unit: 'r2', changes: { at: [25, 10, 0] } });
  const at = (view) => view.scene.figures.find(({ id }) => id === 'r2').at;
  expect([at(onConsole(game)), at(onConsole(game, 0))]).toEqual([
    [25, 10, 0],
    [20, 10, 0],
  ]);
  expect(onConsole(game, 0).attack).toBeNull();
});
