import { expect, test } from 'vitest';
import { RED_AND_BLUE } from '../battle/factions';
import { adviceOn } from './fairness';

const of = (red, blue, draw = 0) => ({ red, blue, draw });

test.each([
  [of(550, 450), [], 'It is fair as it stands', null],
  [of(800, 200), [of(540, 460), of(490, 510), of(560, 440)], 'Two ways to a fair fight', 2],
  [of(800, 200), [of(100, 100, 800), of(460, 540)], 'One way to a fair fight', 2],
  [of(200, 800), [of(300, 700), of(350, 650)], 'No small change makes it fair', 2],
  [of(200, 800), [of(220, 780), of(900, 100)], 'No small change makes it fair', null],
  [of(0, 0, 1000), [of(0, 0, 1000)], 'No small change makes it fair', null],
])('%j, with the offers %j: %s', (before, offers, title, best) => {
  expect(adviceOn(before, offers, 40, RED_AND_BLUE)).toMatchObject({ title, best });
});

test('a battle that has no armies to change is not blamed on its table', () => {
  expect(adviceOn(of(800, 200), [], 0, RED_AND_BLUE).title).toBe('Nothing to try yet');
});
