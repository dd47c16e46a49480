import { expect, test } from 'vitest';
import { startingBattle } from '../games/battle/content/catalogue';
import { battleAsSeenBy } from '../games/battle/rules/hidden';
import { gameOf, submit } from '../games/battle/testing/games';
import { battleWith, box, unit } from '../games/battle/testing/positions';
import { playOut } from '../lab/play-out';
import { actionFor } from './player';

const options = { doubleBlind: true };

test.each([
  ['south-west', [4, 56], [0, 44, 16, 48], [12, 44, 16, 53]],
  ['south-east', [56, 56], [44, 44, 60, 48], [44, 44, 48, 53]],
  ['north-east', [56, 4], [44, 12, 60, 16], [44, 7, 48, 16]],
])('it finds an enemy that lies low in the %s corner', (_, at, ...rocks) => {
  const units = [unit('r1', [10, 5]), unit('r2', [20, 5]), unit('b1', at, { base: 2 })];
  const terrain = [
    ...rocks.map((rock) => box('rock', ...rock)),
    box('wood', at[0] - 4, at[1] - 4, at[0] + 4, at[1] + 4),
  ];
  const start = battleWith(units, { options, terrain: [...terrain, box('town', 30, 0, 33, 20)] });
  expect(battleAsSeenBy(start, 'red').units).toHaveLength(2);
  const { battle } = playOut(start, { red: 'quick', blue: 'static' }, 1);
  expect(battle.units[2].sightings.red).toBeDefined();
});

test('it makes for where it last saw the enemy, and not for where the enemy deployed', () => {
  const units = [unit('r1', [30, 10]), unit('b1', [57, 8])];
  const game = gameOf(battleWith(units, { options, terrain: [box('rock', 0, 28, 24, 32)] }));
  submit(game, { do: 'set-unit', unit: 'b1', changes: { at: [3, 40, 0] } });
  const [x, y] = actionFor(game.state, 'red', 'quick', 1).command.path.at(-1);
  expect(x).toBeGreaterThan(40);
  expect(y).toBeLessThan(16);
});

test.each(['Night Raid on Depot Nine', 'Breakout from the Brig'])('it plays %s double-blind to a result', (table) => {
  const battle = startingBattle({ table, ready: false });
  for (let seed = 0; seed < 5; seed++) {
    const start = { ...battle, options: { ...battle.options, ...options } };
    expect(playOut(start, { red: 'quick', blue: 'quick' }, seed).battle.result).not.toBeNull();
  }
});
