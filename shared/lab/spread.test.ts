import { expect, test } from 'vitest';
import { RED_AND_BLUE } from '../battle/factions';
import { seeded } from '../random';
import { describeSpread, spreadOf } from './spread';

const setUps = (games, ...reds) => reds.map((red) => ({ red, blue: games - red, draw: 0 }));

test('a verdict is fragile if set-ups differ widely, by more than luck, and not all in one side’s favour', () => {
  expect(spreadOf(setUps(100, 35, 50, 65))).toEqual({ low: 0.35, high: 0.65, fragile: true });
  expect(spreadOf(setUps(20, 7, 10, 13))).toEqual({ low: 0.35, high: 0.65, fragile: false });
  expect(spreadOf(setUps(10_000, 4800, 5000, 5200)).fragile).toBe(false);
  expect(spreadOf(setUps(100, 72, 85, 99)).fragile).toBe(false);
  expect(spreadOf(setUps(100, 100, 100))).toEqual({ low: 1, high: 1, fragile: false });
  expect(describeSpread(setUps(100, 35, 50, 65), RED_AND_BLUE)).toMatch(/^Fragile: Red’s share .* 35% to 65% over 3/);
});

test('there is no range from one set-up, from a few games, or from draws', () => {
  const drawn = { red: 1, blue: 0, draw: 99 };
  expect([setUps(100, 50), setUps(9, 0, 9), [drawn, drawn], []].map(spreadOf)).toEqual([null, null, null, null]);
});

test('luck alone makes about one run in 20 fragile', () => {
  const random = seeded(1);
  const wins = () => Array.from({ length: 22 }, random).filter((each) => each < 0.5).length;
  const runs = Array.from({ length: 2000 }, () => spreadOf(setUps(22, ...Array.from({ length: 9 }, wins))));
  const share = runs.filter(({ fragile }) => fragile).length / runs.length;
  expect(share).toBeGreaterThan(0.025);
  expect(share).toBeLessThan(0.075);
});
