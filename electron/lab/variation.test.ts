import { expect, test } from 'vitest';
import { distance } from '#shared/geometry/points';
import { MOST_SHIFT_CM, SET_UPS } from '#shared/lab/terms';
import { startingBattle, TABLE_NAMES } from '../games/battle/content/catalogue';
import { checkPlace } from '../games/battle/rules/deployment';
import { battleWith, box, unit } from '../games/battle/testing/positions';
import { playOut } from './play-out';
import { deployedFor, stylesIn } from './variation';

const ALL = Array.from({ length: SET_UPS }, (_, setUp) => setUp);
const ready = (table) => startingBattle({ table, ready: true });

test.each(TABLE_NAMES)('every set-up of %s is another deployment, nearby and as legal as its own', (table) => {
  const start = ready(table);
  const battles = ALL.map((setUp) => deployedFor(start, setUp));
  expect(battles[0]).toBe(start);
  expect(new Set(battles.map(({ units }) => JSON.stringify(units))).size).toBe(SET_UPS);
  for (const battle of battles) {
    for (const each of battle.units) {
      const given = start.units.find(({ id }) => id === each.id);
      expect(distance(each.at, given.at)).toBeLessThanOrEqual(MOST_SHIFT_CM);
      expect(checkPlace(battle, each, each.at).length).toBeLessThanOrEqual(checkPlace(start, given, given.at).length);
    }
  }
});

test('a unit stays in its wood and behind its wall, and a battle under way is not redeployed', () => {
  const walls = [
    [
      [0, 30.6],
      [60, 30.6],
    ],
  ];
  const units = [unit('r1', [10, 10]), unit('b1', [30, 30], { base: 1 })];
  const start = battleWith(units, { phase: 'event', terrain: [box('wood', 9, 9, 11, 11)], walls });
  for (const setUp of ALL) {
    const [inWood, behindWall] = deployedFor(start, setUp).units.map(({ at }) => at);
    expect(Math.max(Math.abs(inWood[0] - 10), Math.abs(inWood[1] - 10))).toBeLessThanOrEqual(1.001);
    expect(behindWall[1]).toBeLessThan(30.6);
  }
  const underWay = { ...start, phase: 'action', drawn: ['2H'] };
  expect(deployedFor(underWay, 4)).toBe(underWay);
});

test('each pairing of styles comes once, and a style changes how a side plays', () => {
  expect(new Set(ALL.map((setUp) => JSON.stringify(stylesIn(setUp)))).size).toBe(9);
  const [start, levels] = [ready(TABLE_NAMES[0]), { red: 'quick', blue: 'quick' }];
  const endOf = (styles) => JSON.stringify(playOut(start, levels, 3, undefined, styles).battle);
  expect(endOf(stylesIn(0))).toBe(endOf(undefined));
  expect(new Set([0, 1, 2].map((setUp) => endOf(stylesIn(setUp)))).size).toBe(3);
});
