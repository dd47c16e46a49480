import { expect, test } from 'vitest';
import { factionFrom, RED_AND_BLUE } from '#shared/battle/factions';
import { describeResult } from '#shared/battle/result';
import { battleResult } from '#shared/battle/victory-schemas';
import { BATTLE_MIGRATIONS } from './migrations';

const PASS = { do: 'pass' };
const goal = (score, more = {}) => ({ by: 'goal', score, ...more });

test.each([
  ['red', '1 enemy destroyed', goal({ kind: 'destroy', destroyed: 1, held: [] })],
  ['red', '2 destroyed, town held', goal({ kind: 'destroy', destroyed: 2, held: ['town'] })],
  ['blue', '0 destroyed, hill and wood held', goal({ kind: 'destroy', destroyed: 0, held: ['hill', 'wood'] })],
  ['blue', '1 destroyed, 3 objectives held', goal({ kind: 'destroy', destroyed: 1, held: 3 })],
  ['blue', '3 units off the west edge', goal({ kind: 'exit', count: 3, edges: ['west'] })],
  [
    'red',
    '1 unit off the north, east or west edge',
    goal({ kind: 'exit', count: 1, edges: ['north', 'east', 'west'] }),
  ],
  ['red', '2 units off the table', goal({ kind: 'exit', count: 2, edges: [] })],
  ['red', '2 objectives held after turn 20', goal({ kind: 'hold', count: 2 }, { afterTurn: 20 })],
  ['blue', '1 unit still standing after turn 8', goal({ kind: 'survive', count: 1 }, { afterTurn: 8 })],
  ['draw', 'Both sides reached their goal at once', { by: 'both-goals' }],
  ['draw', 'Both sides had met their goal after turn 6', { by: 'both-goals', afterTurn: 6 }],
  ['draw', 'Neither side had met its goal after turn 30', { by: 'turn-limit', afterTurn: 30 }],
  ['draw', 'Too few units are left for either side to win', { by: 'stalemate' }],
  ['red', 'Blue can no longer get 3 units off', { by: 'out-of-reach', mustExit: 3 }],
  ['red', 'Blue can no longer win', { by: 'out-of-reach' }],
  ['draw', 'The referee’s decision', { by: 'referee' }],
  ['blue', 'Red ran for the 10:15 bus', { by: 'referee', words: 'Red ran for the 10:15 bus' }],
])('a format-1 result for %s, "%s", becomes data that reads the same', (outcome, sentence, reason) => {
  const older = { outcome, reason: sentence };
  const { start, entries } = BATTLE_MIGRATIONS[2]({
    start: { result: older },
    entries: [{ command: PASS, events: [{ is: 'passed' }, { is: 'ended', ...older }] }],
  });
  expect(start.result).toEqual({ outcome, reason });
  expect(entries).toEqual([{ command: PASS, events: [{ is: 'passed' }, { is: 'ended', outcome, reason }] }]);
  expect(describeResult(battleResult.parse(start.result), RED_AND_BLUE)).toBe(sentence);
});

test('a format-1 battle that was won at recovery and played on knows where it stopped, and what was set aside', () => {
  const { entries } = BATTLE_MIGRATIONS[2]({
    start: {},
    entries: [
      { command: { do: 'recover' }, events: [{ is: 'ended', outcome: 'red', reason: '1 enemy destroyed' }] },
      { command: { do: 'set-result', outcome: null }, events: [{ is: 'played-on' }] },
    ],
  });
  const result = { outcome: 'red', reason: goal({ kind: 'destroy', destroyed: 1, held: [] }) };
  expect(entries.flatMap(({ events }) => events)).toEqual([
    { is: 'recovery-ended' },
    { is: 'ended', ...result },
    { is: 'played-on', setAside: result, overtime: true },
  ]);
});

test('a result is told with the names that it is given', () => {
  const result = { outcome: 'red', reason: { by: 'out-of-reach', mustExit: 1 } };
  expect(describeResult(result, { ...RED_AND_BLUE, blue: factionFrom('blue', { name: 'The Convoy' }) })).toBe(
    'The Convoy can no longer get 1 unit off',
  );
});
