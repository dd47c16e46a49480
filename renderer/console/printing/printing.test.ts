import { expect, test } from 'vitest';
import { scenarioKnownTo } from '#shared/battle/secrets';
import { AS_PUBLIC } from '#shared/game/viewer';
import { NEW_TROOP } from '../troops/roster-edits';
import { battleForcesOf, readyForcesOf } from './forces';
import { mapScale } from './map-scale';
import { wallsByStyle } from './pages/wall-styles';

test.each([
  [60, 60, 'A4', 4],
  [60, 60, 'Letter', 4],
  [180, 120, 'A4', 12],
  [120, 180, 'Letter', 12],
  [360, 360, 'A4', 25],
  [30, 20, 'A4', 2],
])('a table of %i × %i cm is printed on %s at 1:%f', (width, height, paper, ratio) => {
  expect(mapScale({ width, height }, paper)).toMatchObject({ ratio, mm: 10 / ratio });
});

const roster = ['Rifles', 'Snipers', 'Tanks'].map((name) => ({ ...NEW_TROOP, name }));
const rules = { sides: { red: {}, blue: {} } };
const lines = ([red]) => red.units.map(({ mark, name }) => `${mark} ${name}`);

test('a hidden ready unit leaves no gap on the players’ copy, and changes no number on the referee’s', () => {
  const red = roster.map(({ name }) => ({ profile: name, at: [5, 5, 0], hidden: name === 'Snipers' }));
  const scenario = { rules, options: {}, roster, readyForces: { red, blue: [] } };
  expect(lines(readyForcesOf(scenarioKnownTo(AS_PUBLIC, scenario)))).toEqual(['1 Rifles', '2 Tanks']);
  expect(lines(readyForcesOf(scenario))).toEqual(['1 Rifles', '2 Tanks', 'H1 Snipers']);
});

test('a battle’s units keep their numbers, and hidden ones come last', () => {
  const units = [3, 0, 1].map((number, at) => ({ side: 'red', profile: roster[at], number, hidden: number === 0 }));
  expect(lines(battleForcesOf({ rules, units, players: { red: '', blue: '' } }))).toEqual([
    '1 Tanks',
    '3 Rifles',
    'H1 Snipers',
  ]);
});

test('a locked door is drawn and named apart from a door, unless it stands open', () => {
  const walls = [{ door: 'closed', locked: true }, { door: 'closed' }, { door: 'open', locked: true }];
  expect(wallsByStyle(walls).map(({ name, walls }) => [name, ...walls])).toEqual([
    ['Door', walls[1]],
    ['Open door', walls[2]],
    ['Locked door', walls[0]],
  ]);
});
