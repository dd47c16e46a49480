import { describe, expect, test } from 'vitest';
import { clearing } from '#shared/battle/terrain/change';
import { USUAL } from '#shared/battle/terrain/kinds';
import { startingBattle } from '../content/catalogue';
import { battleRules } from './rules';
import { act, allowAnyway, gameOf, refusalsOf, submit } from '../testing/games';
import { tableSentence } from '../views/table-sentence';
import { onTv } from '../testing/views';

const piece = (id, kind, x = 30, y = 30) => ({
  id,
  kind,
  outline: [
    [x - 3, y - 3],
    [x + 3, y - 3],
    [x + 3, y + 3],
    [x - 3, y + 3],
  ],
  ...USUAL[kind],
  objective: false,
});
const put = (...terrain) => ({ do: 'set-table', change: { terrain } });
const titles = (game, command) => battleRules.check(game.state, command).map(({ title }) => title);
const headline = (game) =>
  onTv(game, '')
    .headline.map(({ text }) => text)
    .join(' ');
const READY = ['red', 'blue'].map((side) => ({ do: 'take-ready-force', side }));

function bare(extra = {}) {
  const game = gameOf({ ...startingBattle({ table: 'The Cinder Pass', ready: false }), ...extra });
  submit(game, { do: 'set-table', change: clearing(game.state.table) });
  return game;
}

describe('Breakthrough! by the book', () => {
  test.each([
    [3, ['Red', 'Red', 'Blue']],
    [5, ['Red', 'Red', 'Red', 'Blue', 'Blue']],
  ])('of %i pieces Red places the majority and Blue the rest', (pieces, order) => {
    const game = bare();
    expect(headline(game)).toBe('Set out the terrain');
    submit(game, { do: 'set-placing', pieces });
    order.forEach((side, index) => {
      expect(headline(game)).toBe(`${side} places terrain: ${index + 1} of ${pieces}`);
      const command = put(piece(`t${index}`, 'hill', 10 * index + 5));
      expect(tableSentence(game.state, command.change)).toBe(`${side} placed a hill.`);
      submit(game, command);
    });
    expect(headline(game)).toBe('Deploy your forces');
  });

  test('one more is refused unless it is allowed, but a road or a correction is not', () => {
    const game = bare();
    submit(game, { do: 'set-placing', pieces: 3 }, put(piece('a', 'hill'), piece('b', 'town'), piece('c', 'wood')));
    expect(titles(game, put(piece('d', 'wood')))).toEqual(['Too many pieces']);
    submit(game, put(piece('r', 'road')), put(piece('a', 'hill', 10)));
    allowAnyway(game, put(piece('d', 'wood')));
    submit(game, put(piece('d', 'wood', 50)));
    expect(game.state.table.terrain).toHaveLength(5);
  });

  test('the battle waits for the last piece, and an undo hands the turn back', () => {
    const game = bare();
    submit(game, ...READY, { do: 'set-placing', pieces: 3 }, put(piece('a', 'hill')), put(piece('b', 'town')));
    expect(titles(game, { do: 'begin' })).toEqual(['Terrain still to place']);
    act(game, 'undo');
    expect(headline(game)).toBe('Red places terrain: 2 of 3');
  });
});

test('a unit that new terrain leaves on a rock or across a wall is caught at Begin', () => {
  const game = bare();
  submit(game, ...READY);
  const [first, , , , , , seventh] = game.state.units;
  const [x, y] = seventh.at;
  const walls = [
    {
      id: 'w',
      points: [
        [x, y - 1],
        [x, y + 1],
      ],
      door: null,
    },
  ];
  const rock = {
    ...piece('a', 'rock'),
    outline: [
      [0, 0],
      [0.5, 0],
      [0, 0.5],
    ].map(([dx, dy]) => [first.at[0] + dx, first.at[1] + dy]),
  };
  submit(game, { do: 'set-table', change: { terrain: [rock], walls } });
  expect(battleRules.check(game.state, { do: 'begin' })).toMatchObject([
    { title: 'On the rock', who: [first.id] },
    { title: 'On the wall', who: [seventh.id] },
  ]);
});

test('on a larger table the armies keep to their own edges, and once play begins the terrain is fixed', () => {
  const game = bare();
  submit(game, { do: 'add-unit', side: 'blue', profile: 'Colony Rifles', at: [30, 50, 0] });
  submit(game, { do: 'set-table', change: { width: 120, height: 90 } });
  expect(game.state.units[0].at).toEqual([60, 80, 0]);
  submit(game, ...READY);
  allowAnyway(game, { do: 'begin' });
  expect(refusalsOf(game.state, put(piece('a', 'hill')))).toEqual(['wrong-phase']);
});

test('a secret note follows its piece, and goes with it', () => {
  const pins = [
    { id: 'p', at: [0, 0], text: 'A courier', piece: 'a' },
    { id: 'q', at: [1, 1], text: 'A mine' },
  ];
  const game = bare({ pins });
  submit(game, put(piece('a', 'wood', 12, 20)));
  expect(game.state.pins.map(({ at }) => at)).toEqual([
    [12, 20],
    [1, 1],
  ]);
  submit(game, { do: 'set-table', change: { removed: ['a'] } });
  expect(game.state.pins).toEqual([pins[1]]);
});

test.each([
  [{ terrain: [piece('c', 'water')] }, 'Placed water.'],
  [{ terrain: [piece('a', 'wood', 31)] }, 'Moved the wood.'],
  [{ terrain: [{ ...piece('a', 'wood'), cover: false }] }, 'Changed the wood.'],
  [{ terrain: [{ ...piece('a', 'wood'), outline: piece('a', 'wood').outline.slice(1) }] }, 'Reshaped the wood.'],
  [{ removed: ['b'] }, 'Removed Tolliver.'],
  [{ removed: ['a', 'b'] }, 'Cleared the table.'],
  [{ width: 90, look: 'snow' }, 'The table is now 90 × 60 cm. The ground is now snowfield.'],
])('the log tells of change %#', (change, sentence) => {
  const game = bare();
  submit(game, put(piece('a', 'wood'), { ...piece('b', 'town'), name: 'Tolliver' }));
  expect(tableSentence(game.state, change)).toBe(sentence);
});
