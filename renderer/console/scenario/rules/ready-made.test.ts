import { expect, test } from 'vitest';
import { scenario as scenarioSchema } from '#shared/battle/model';
import { describeRule } from '#shared/battle/rule-words';
import { NO_OPTIONS } from '#shared/battle/terms';
import { followingRename, withGroupRenamed } from './edits';
import { READY_MADE } from './ready-made';

const plan = {
  limits: { units: 1, walkers: 0, typeShare: 1 },
  zone: { edge: 'north', depth: 15 },
  exits: [],
  goals: [],
};
const SCENARIO = {
  rules: { name: 'Test', briefing: '', firstTurn: 'red', events: [], sides: { red: plan, blue: plan } },
  table: {
    width: 60,
    height: 60,
    terrain: [],
    walls: [
      {
        id: 'w1',
        points: [
          [50, 2],
          [54, 2],
        ],
        door: 'closed',
      },
    ],
  },
  options: NO_OPTIONS,
  roster: [],
  readyForces: { red: [5, 30].map((x) => ({ profile: 'Rifles', at: [x, 5, 0] })), blue: [] },
};
const DRAWN = {
  id: 't1',
  outline: [
    [0, 0],
    [10, 0],
    [10, 10],
    [0, 10],
  ],
};
const made = (label, scenario = SCENARIO) =>
  scenarioSchema.parse(READY_MADE.find((each) => each.label === label).make(scenario, DRAWN));
const sentences = (scenario) => scenario.specialRules.map((rule) => describeRule(scenario, rule));

test.each([
  ['Reinforcements', 'When turn 6 begins: bring on Reinforcements and announce “Reinforcements arrive!”'],
  ['Minefield', 'When a unit enters Mines: announce “Mines!”, d6 temporary damage to that unit and reveal Mines'],
  ['Barrage', 'When turn 6 begins: announce “Incoming!” and d8 temporary damage to all in Target zone'],
  [
    'Ambush',
    'When a unit enters Killing ground: announce “Ambush!”, d8 temporary damage to that unit and a red token on that unit, once',
  ],
  ['Door on a timer', 'When turn 6 begins: open the door at K1'],
])('%s takes only an outline', (label, sentence) => expect(sentences(made(label))).toEqual([sentence]));

test('reinforcements are the units drawn round, and their rule follows the group’s new name', () => {
  const renamed = withGroupRenamed(made('Reinforcements'), 'Reinforcements', 'Cavalry');
  expect(renamed.readyForces.red.map(({ group }) => group)).toEqual(['Cavalry', undefined]);
  expect(sentences(renamed)[0]).toContain('bring on Cavalry');
});

test('an ambush brings on reserves that no rule calls, against their enemy', () => {
  const waiting = { ...made('Reinforcements'), specialRules: undefined };
  expect(sentences(made('Ambush', waiting))[0]).toMatch(/^When a Blue unit enters .* bring on Reinforcements/);
});

test('a rule follows its area’s new name', () => {
  const mined = made('Minefield');
  const renamed = followingRename({ ...mined, areas: [{ ...mined.areas[0], name: 'Wire' }] }, 'Mines', 'Wire');
  expect(sentences(renamed)).toEqual([
    'When a unit enters Wire: announce “Mines!”, d6 temporary damage to that unit and reveal Wire',
  ]);
});
