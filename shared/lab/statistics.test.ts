import { expect, test } from 'vitest';
import { RED_AND_BLUE } from '../battle/factions';
import { quantileOf, shareOf } from './statistics';
import { byFirstIn, firstTurnOf, verdictOn } from './verdict';

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])('the Wilson interval of %i in %i', (hits, total, low, high) => {
  expect(shareOf(hits, total)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test('a median of an even number of games lies between the middle two', () => {
  expect(quantileOf([0, 1, 1, 0, 0, 1], 0.5)).toBe(2);
  expect(quantileOf([0, 1, 1, 0, 0, 2], 0.5)).toBe(3.5);
  expect(quantileOf([], 0.5)).toBe(0);
});

test.each([
  [7, 0, 3, 'Too few results to tell'],
  [102, 0, 98, 'A fair fight'],
  [88, 0, 112, 'Close, perhaps leaning to Blue'],
  [5300, 0, 4700, 'A fair fight, with a slight lean to Red'],
  [880, 540, 580, 'Red has the edge, and 27% of battles are drawn'],
  [20, 0, 180, 'Blue is far stronger'],
  [30, 160, 10, 'Mostly a stalemate: 80% of battles are drawn'],
])('%i, %i and %i is “%s”', (red, draw, blue, verdict) => {
  expect(verdictOn({ red, draw, blue }, RED_AND_BLUE)).toBe(verdict);
});

test('the first turn is judged only when both sides have had it, and a strong side does not pass for it', () => {
  const judged = (redFirst, blueFirst) => {
    const counts = ([red, blue]) => ({ red, blue, draw: 0 });
    return firstTurnOf({ byFirst: { red: counts(redFirst), blue: counts(blueFirst) } }, RED_AND_BLUE).verdict;
  };
  expect(judged([90, 10], [0, 0])).toBe('Red moved first every time');
  expect(judged([90, 10], [90, 10])).toBe('Moving first makes no clear difference');
  expect(judged([70, 30], [40, 60])).toBe('The first to move wins 65% of decided battles');
  expect(judged([30, 70], [60, 40])).toBe('The second to move wins 65% of decided battles');
});

test('a change of who goes first supplies the other side’s first turns, but not to another change', () => {
  const wins = (red) => ({ red, blue: 0, draw: 0 });
  const opened = (red, blue) => ({ byFirst: { red: wins(red), blue: wins(blue) } });
  const [all, changes] = [
    [opened(1, 0), opened(2, 0), opened(0, 3)],
    [{ kind: 'option' }, { kind: 'first' }],
  ];
  expect(byFirstIn(all, changes, 0)).toEqual(opened(1, 3).byFirst);
  expect(byFirstIn(all, changes, 1)).toEqual(opened(2, 0).byFirst);
});
