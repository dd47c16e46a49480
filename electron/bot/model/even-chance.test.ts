import { expect, test } from 'vitest';
import { rollOf, seededRng } from '../rng';
import { evenChance } from './even-chance';

const rollsOf = (rng, count) => Array.from({ length: count }, () => rollOf(6, rng));

test('over 24 trials, each of a turn’s dice shows every face four times', () => {
  const chanceOf = evenChance(24, seededRng(1));
  const trials = Array.from({ length: 24 }, (_, trial) => rollsOf(chanceOf(trial), 6));
  for (let die = 0; die < 6; die++) {
    const counts = [1, 2, 3, 4, 5, 6].map((face) => trials.filter((rolls) => rolls[die] === face).length);
    expect(counts).toEqual([4, 4, 4, 4, 4, 4]);
  }
  expect(trials.filter(([first, second]) => first === second).length).toBeLessThan(12);
});

test('a trial has the same dice each time, however many it needs', () => {
  const chanceOf = evenChance(24, seededRng(1));
  expect(rollsOf(chanceOf(3), 20)).toEqual(rollsOf(chanceOf(3), 20));
  expect(rollsOf(chanceOf(3), 20)).not.toEqual(rollsOf(chanceOf(4), 20));
});
