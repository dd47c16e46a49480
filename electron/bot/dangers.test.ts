import { expect, test } from 'vitest';
import { covers, enters } from '#shared/geometry/polygons';
import { battleWith, box, unit } from '../games/battle/testing/positions';
import { assumptionsOf } from '../lab/assumptions';
import { decide } from './player';

const BOTH = ['red', 'blue'];
const ROCK = box('rock', 0, 44, 60, 46);
const FORCES = [unit('r1', [30, 10], { base: 3 }), unit('b1', [30, 55]), unit('b2', [10, 55]), unit('b3', [50, 55])];
const SEEDS = [1, 2, 3, 4];

function pathsOn(outline, rule, level) {
  const battle = battleWith(FORCES, {
    terrain: [ROCK, box('town', 26, 20, 34, 28, { objective: true })],
    areas: [{ name: 'There', outline }],
    rules: [{ name: 'Danger', ...rule }],
  });
  return SEEDS.map((seed) => [
    [30, 10],
    ...(decide(battle, 'red', level, seed).command.path ?? []).map(([x, y]) => [x, y]),
  ]);
}

test.each(['quick', 'strong'])('%s goes round a minefield that it knows of, and into one that it does not', (level) => {
  const { outline } = box('', 27, 14, 33, 16);
  const rule = { when: 'enter There', effects: ['pierce 6 on entering'] };
  const known = pathsOn(outline, { ...rule, knownTo: ['red'] }, level);
  expect(known.filter((path) => path.length === 1 || enters([outline], path))).toEqual([]);
  expect(pathsOn(outline, { ...rule, knownTo: ['blue'] }, level).some((path) => enters([outline], path))).toBe(true);
});

test('it keeps out from under a barrage that is about to fall, but not one that is far off', () => {
  const { outline } = box('', 20, 19, 40, 29);
  const endsIn = (turn) =>
    pathsOn(outline, { when: `turn ${turn}`, effects: ['pierce 12 on all in There'], knownTo: BOTH }, 'quick').map(
      (path) => covers(outline, path.at(-1)),
    );
  expect([endsIn(2), endsIn(30)]).toEqual([SEEDS.map(() => false), SEEDS.map(() => true)]);
});

test('the lab names the rules and the reserves that it leaves out', () => {
  const rules = [
    { name: 'Barrage', when: 'by hand', effects: ['arrive Cavalry'] },
    { name: 'Dawn', when: 'turn 4', effects: ['arrive Column', 'Roll for weather'] },
  ];
  const waiting = (id, group) => unit(id, [5, 5], { status: 'reserve', group });
  expect(
    assumptionsOf([battleWith([...FORCES, waiting('r2', 'Cavalry'), waiting('r3', 'Column')], { rules })]),
  ).toEqual([
    'Left out, because the referee resolves them by hand: “Barrage” and the note in “Dawn”.',
    'Left in reserve, because only the referee brings them on: “Cavalry”.',
  ]);
});
