import { describe, expect, test } from 'vitest';
import { playBattleCase } from './case';
import blindCases from './testing/blind-cases.json';
import cases from './testing/cases.json';
import houseCases from './testing/house-cases.json';
import { box, caseWith, unit } from './testing/positions';
import routeCases from './testing/route-cases.json';
import ruleCases from './testing/rule-cases.json';

/** Numbers match to within 0.001. */
function loosely(expected) {
  if (typeof expected === 'number') return expect.toSatisfy((actual) => Math.abs(actual - expected) <= 0.001);
  if (Array.isArray(expected)) return expected.map(loosely);
  if (typeof expected !== 'object' || expected === null) return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, loosely(value)]));
}

test.each(
  [...cases, ...routeCases, ...houseCases, ...ruleCases, ...blindCases].map((written) => [written.name, written]),
)('%s', (_, written) => {
  const expected = written.steps.map((step) => ({
    refusal: step.expect?.refusal ?? null,
    state: loosely(step.expect?.state ?? {}),
  }));
  expect(playBattleCase(written)).toMatchObject(expected);
});

const play = (units, details, ...steps) => playBattleCase(caseWith(units, { ...details, steps }));
const refusals = (...given) => play(...given).map(({ refusal }) => refusal);
const after = (...given) => {
  const reports = play(...given);
  expect(reports.map(({ refusal }) => refusal)).toEqual(reports.map(() => null));
  return reports.at(-1).state;
};
const go = (id, ...path) => ({ do: 'move', unit: id, path });
const shoot = (dice, details) => ({ do: 'attack', primary: 'r1', target: 'b1', dice, ...details });
const FAR = unit('b1', [50, 50]);

describe('lengths that differ by exactly 0.001 cm are equal', () => {
  const r1 = unit('r1', [10, 10]);

  test.each([
    ['the movement rate', [r1, FAR], {}, [10, 25.001], [10, 25.002], 'too-far'],
    ['a rock', [r1, FAR], { terrain: [box('rock', 20, 0, 25, 20)] }, [18.001, 10], [18.002, 10], 'impassable'],
    [
      'a wall',
      [r1, FAR],
      {
        walls: [
          [
            [0, 15],
            [30, 15],
          ],
        ],
      },
      [10, 14.001],
      [10, 14.002],
      'impassable',
    ],
    ['an enemy', [r1, unit('b1', [20, 10], { base: 3 })], {}, [16.501, 10], [16.502, 10], 'blocked-by-unit'],
    ['a friend', [r1, unit('r2', [20, 10]), FAR], {}, [16.001, 10], [16.002, 10], 'blocked-by-unit'],
    ['the edge', [r1, FAR], {}, [1.999, 10], [1.998, 10], 'off-table'],
    ['a wood’s far side', [r1, FAR], { terrain: [box('wood', 5, 12, 15, 20)] }, [10, 20.001], [10, 20.002], 'rough'],
  ])('for %s', (_, units, details, legal, illegal, code) => {
    expect(refusals(units, details, go('r1', illegal), go('r1', legal))).toEqual([code, null]);
  });

  test('for a range', () => {
    const at = (y) => refusals([unit('r1', [10, 10], { range: 20 }), unit('b1', [10, y])], {}, shoot([1, 2]));
    expect([...at(30.001), ...at(30.002)]).toEqual([null, 'out-of-range']);
  });

  test('for a line of sight and a corner', () => {
    const past = (x) => refusals([r1, unit('b1', [10, 50])], { terrain: [box('rock', x, 20, 15, 25)] }, shoot([1, 2]));
    expect([...past(10.001), ...past(10.002)]).toEqual(['no-sight', null]);
  });

  test('for who is nearby', () => {
    const gun = unit('r1', [10, 10], { doubles: 'damage 1 on nearby' });
    const { units } = after(
      [gun, unit('b1', [30, 30]), unit('b2', [38.001, 30]), unit('b3', [21.998, 30])],
      {},
      shoot([1, 1]),
    );
    expect([units.b2.temporary, units.b3.temporary]).toEqual([1, 0]);
  });
});

describe('walls', () => {
  const pair = [unit('r1', [10.1, 10.3]), unit('b1', [20.2, 30.5])];

  test('a wall seen end-on blocks sight, and one further along the same line does not', () => {
    expect(
      refusals(
        pair,
        {
          walls: [
            [
              [12.1, 14.3],
              [15.1, 20.3],
            ],
          ],
        },
        shoot([1, 2]),
      ),
    ).toEqual(['no-sight']);
    expect(
      refusals(
        pair,
        {
          walls: [
            [
              [20.3, 30.7],
              [25.1, 40.3],
            ],
          ],
        },
        shoot([1, 2]),
      ),
    ).toEqual([null]);
  });

  test('a base may slide along a wall', () => {
    expect(
      refusals(
        [unit('r1', [10, 10]), FAR],
        {
          walls: [
            [
              [0, 11],
              [40, 11],
            ],
          ],
        },
        go('r1', [25, 10]),
      ),
    ).toEqual([null]);
  });
});

describe('turned bases', () => {
  test('a base at 90° fits a gap that it would not at 0°', () => {
    const terrain = [box('rock', 0, 15, 9, 20), box('rock', 11, 15, 20, 20)];
    const through = (degrees) => refusals([unit('r1', [10, 10, degrees]), FAR], { terrain }, go('r1', [10, 24]));
    expect([...through(90), ...through(0)]).toEqual([null, 'impassable']);
  });

  test('a pose with no angle keeps the one before it', () => {
    expect(after([unit('r1', [10, 10]), FAR], {}, go('r1', [10, 12, -30], [10, 14])).units.r1.at).toEqual([
      10, 14, 330,
    ]);
  });

  test('an angle is reported as it was given', () => {
    expect(after([unit('r1', [10, 10]), FAR], {}, go('r1', [10, 12, 0.1])).units.r1.at).toEqual([10, 12, 0.1]);
  });
});

describe('leaving the table', () => {
  const blue = (at) => [unit('r1', [50, 30]), unit('b1', at), unit('b2', [30, 50]), unit('b3', [40, 50])];
  const BREAKTHROUGH = { scenario: 'breakthrough', side: 'blue' };

  test('the line of the west edge still binds beyond the corner', () => {
    expect(refusals(blue([3, 5]), BREAKTHROUGH, go('b1', [1.9, -3]), go('b1', [2, -3]))).toEqual(['off-table', null]);
  });

  test('a turned base has left only when its last corner has', () => {
    const reports = play(blue([10, 5, 90]), BREAKTHROUGH, go('b1', [10, -1]), go('b1', [10, -2]));
    expect(reports).toMatchObject([
      { refusal: 'off-table' },
      { state: { units: { b1: { status: 'exited', yellow: true } } } },
    ]);
  });

  test('a unit may lean over the edge and come back, but not leave and come back', () => {
    expect(refusals(blue([10, 3]), BREAKTHROUGH, go('b1', [10, -1], [12, 3]), go('b1', [10, 0], [12, 3]))).toEqual([
      'off-table',
      null,
    ]);
  });
});

describe('refusals', () => {
  test('attacking your own unit with the enemy’s is first of all the wrong player’s unit', () => {
    expect(refusals([unit('r1', [10, 10]), FAR], {}, shoot([1, 2], { primary: 'b1', target: 'r1' }))).toEqual([
      'not-your-unit',
    ]);
  });

  test('game-over comes before an unknown id', () => {
    const units = [unit('r1', [10, 10]), { ...FAR, status: 'destroyed' }];
    expect(refusals(units, {}, { do: 'pass' }, go('nobody'))).toEqual([null, 'game-over']);
  });

  test('a refused draw leaves the card in the deck', () => {
    const steps = [
      { do: 'draw', card: '2H', dice: [7, 1] },
      { do: 'draw', card: '2H', dice: [6, 1] },
    ];
    expect(refusals([unit('r1', [10, 10]), { ...FAR, permanent: 3 }], { phase: 'event' }, ...steps)).toEqual([
      'bad-roll',
      null,
    ]);
  });

  test('a null stands for a field that is left out, and a card that is a number is no card', () => {
    const steps = [
      { do: 'draw', card: 7 },
      { do: 'draw', card: '7C', event: null, unit: null, dice: null },
      shoot([1, 2], { support: null }),
    ];
    expect(refusals([unit('r1', [10, 10]), FAR], { phase: 'event' }, ...steps)).toEqual(['bad-choice', null, null]);
  });
});

describe('effects', () => {
  test('morale on nearby is one 2d6 against each unit’s own damage, and one d6 for all who fail', () => {
    const { units } = after(
      [
        unit('r1', [30, 24], { doubles: 'morale on nearby', permanent: 8 }),
        unit('b1', [30, 30], { permanent: 9 }),
        unit('b2', [36, 30], { permanent: 3, temporary: 5 }),
        unit('b3', [24, 30], { permanent: 7 }),
        unit('b4', [30, 36]),
      ],
      {},
      shoot([2, 2, 3, 4, 5, 6]),
    );
    expect(Object.values(units).map(({ temporary }) => temporary)).toEqual([5, 2, 10, 0, 0]);
  });

  test('morale on the target counts the damage just dealt', () => {
    const units = [unit('r1', [10, 10], { doubles: 'morale on target' }), FAR];
    expect(after(units, {}, shoot([4, 4, 1, 2, 6])).units.b1.temporary).toBe(10);
  });

  test('a colour with types reaches that colour’s units of those types, whoever owns the effect', () => {
    const units = [
      unit('r1', [10, 10], { doubles: 'pierce 2 on Red V/W' }),
      unit('r2', [20, 10], { type: 'V' }),
      unit('r3', [30, 10], { type: 'W' }),
      { ...FAR, type: 'V' },
    ];
    const reports = play(units, {}, ...['r1', 'b1', 'r3'].map((id) => shoot([1, 1], { unit: id })));
    expect(reports.map(({ refusal }) => refusal)).toEqual(['bad-choice', 'bad-choice', null]);
    expect(reports[2].state.units.r3.permanent).toBe(2);
  });

  test('cover does not soften an effect', () => {
    const units = [unit('r1', [10, 10], { doubles: 'damage 3 on target' }), FAR];
    const details = { options: { cover: 4 }, terrain: [box('rubble', 45, 45, 55, 55)] };
    expect(after(units, details, shoot([1, 1])).units.b1.temporary).toBe(3);
  });

  test('an event on the target is a note: it triggers, and does nothing', () => {
    const event = { name: 'Odd', cards: 'hearts', effect: 'damage 5 on target' };
    const units = [unit('r1', [10, 10], { event }), { ...FAR, permanent: 9 }];
    const reports = play(
      units,
      { phase: 'event' },
      { do: 'draw', card: '2H' },
      { do: 'draw', card: '2H', event: 'r1' },
    );
    expect(reports).toMatchObject([
      { refusal: 'bad-choice' },
      { refusal: null, state: { units: { b1: { temporary: 0 } } } },
    ]);
  });

  test('a crippled unit’s event triggers, and a repair stops at 0', () => {
    const event = { name: 'Mend', cards: 'K', effect: 'repair d6 on self' };
    const units = [unit('r1', [10, 10], { event, permanent: 2, temporary: 9 }), FAR];
    expect(after(units, { phase: 'event' }, { do: 'draw', card: 'KC', dice: [5] }).units.r1).toMatchObject({
      permanent: 0,
      temporary: 9,
    });
  });
});
