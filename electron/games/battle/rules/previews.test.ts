import { describe, expect, test } from 'vitest';
import { centreOf } from '#shared/geometry/points';
import { verdictOn } from './alternatives';
import { previewMove, sightLine } from './previews';
import { allowAnyway, codesOf, gameOf, refusalsOf } from '../testing/games';
import { attack, battleWith, box, move, unit } from '../testing/positions';
import { forRandom, midBattle } from '../testing/mid-battle';
import { randomDeploy, randomMove } from '../testing/random-battles';
import { onTable, unitOf } from './units';
import { onConsole } from '../testing/views';

describe('on random tables', () => {
  test('sight is mutual, also from the corners of terrain and along its sides', () => {
    const seen = { true: 0, false: 0 };
    forRandom(40, (pick) => {
      const battle = midBattle(pick);
      const corners = [
        ...battle.table.terrain.flatMap(({ outline }) => outline),
        ...battle.table.walls.flatMap(({ points }) => points),
      ];
      const points = [...battle.units.map(({ at }) => centreOf(at)), ...pick.some(corners, 0.2)];
      const sees = (from, to) => sightLine(battle, from, to).blocked === null;
      const pairs = points.flatMap((from, index) => points.slice(0, index).map((to) => [from, to]));
      expect(pairs.filter(([from, to]) => sees(from, to) !== sees(to, from))).toEqual([]);
      for (const pair of pairs) seen[sees(...pair)]++;
    });
    expect(Math.min(seen.true, seen.false)).toBeGreaterThan(1000);
  });

  test('a drop that its preview allows is accepted, as is the alternative, and ends as the preview said', () => {
    const seen = { allowed: 0, alternative: 0, exits: 0 };
    forRandom(60, (pick) => {
      const setUp = pick.odds(0.1);
      const battle = { ...midBattle(pick), ...(setUp ? { turn: 0, phase: 'set-up' } : {}) };
      for (let drops = 0; drops < 20; drops++) {
        const preview = previewMove(battle, (setUp ? randomDeploy : randomMove)(pick, battle));
        const allowed = preview.refusals.length === 0;
        const command = allowed ? preview.command : preview.alternative?.command;
        if (!command) continue;
        const game = gameOf(battle);
        expect(game.act({ do: 'submit', command })).toEqual([]);
        if (command.do === 'move') expect(unitOf(game.state, command.unit).status === 'exited').toBe(preview.exits);
        seen[allowed ? 'allowed' : 'alternative']++;
        seen.exits += Number(preview.exits);
      }
    });
    expect(Math.min(seen.allowed, seen.alternative)).toBeGreaterThan(100);
    expect(seen.exits).toBeGreaterThan(0);
  });

  test('joiners are just those whom the attack accepts, and no legal group is larger than the most support', () => {
    let largest = 0;
    forRandom(400, (pick) => {
      const battle = midBattle(pick);
      const [primary, ...friends] = onTable(battle, battle.side).map(({ id }) => id);
      const target = pick.one(battle.units.filter(({ side }) => side !== battle.side)).id;
      const isLegal = (support) => refusalsOf(battle, attack(primary, target, support)).length === 0;
      if (!isLegal([])) return;
      const groups = friends.reduce((so, id) => so.flatMap((group) => [group, [...group, id]]), [[]]).filter(isLegal);
      const support = pick.one(groups);
      const game = gameOf(battle);
      allowAnyway(game, attack(primary, target, support));
      const { joiners, mostSupport } = onConsole(game).attack;
      for (const id of friends.filter((friend) => !support.includes(friend))) {
        expect(joiners[id].length === 0).toBe(isLegal([...support, id]));
      }
      expect(isLegal(mostSupport)).toBe(true);
      expect(mostSupport).toHaveLength(Math.max(...groups.map((group) => group.length)));
      largest = Math.max(largest, mostSupport.length);
    });
    expect(largest).toBeGreaterThan(2);
  });
});

const FAR = unit('b1', [50, 50]);

test.each([
  ['at its allowance', {}, [10, 40], 25, 'Stop at 15 cm'],
  ['against a rock', { terrain: [box('rock', 0, 16, 20, 18)] }, [10, 22], 15, 'Stop at 5 cm'],
  ['on the far side of a wood', { terrain: [box('wood', 0, 14, 20, 18)] }, [10, 22], 18, 'Stop at the edge'],
])('a refused move is offered a stop %s', (_, details, to, y, label) => {
  const { alternative } = verdictOn(battleWith([unit('r1', [10, 10]), FAR], details), move('r1', to));
  expect(alternative).toMatchObject({ label, command: { path: [[10, expect.closeTo(y, 2), 0]] } });
});

test('an attack is offered without the supporter who cannot see', () => {
  const units = [unit('r1', [50, 10]), unit('r2', [10, 10], { name: 'Scouts' }), unit('r3', [40, 10]), FAR];
  const verdict = verdictOn(
    battleWith(units, { terrain: [box('rock', 25, 25, 35, 35)] }),
    attack('r1', 'b1', ['r2', 'r3']),
  );
  expect(verdict.refusals).toMatchObject([{ code: 'no-sight', who: ['r2', 'b1'], piece: 't1', at: [25, 25] }]);
  expect(verdict.alternative).toEqual({ label: 'Without Scouts', command: attack('r1', 'b1', ['r3']) });
});

test('a drag over the exit edge snaps right off the table, unless that is too far', () => {
  const from = (y) =>
    battleWith([unit('r1', [50, 30]), unit('b1', [10, y])], { scenario: 'breakthrough', side: 'blue' });
  expect(previewMove(from(10), move('b1', [10, 0.5]))).toMatchObject({ refusals: [], exits: true, lengths: [11] });
  const short = previewMove(from(15), move('b1', [10, 0.5]));
  expect([codesOf(short.refusals), short.exits]).toEqual([['off-table'], false]);
});

test('a preview names who would see the unit where it ends', () => {
  const battle = battleWith([unit('r1', [20, 10]), unit('b1', [10, 50]), unit('b2', [50, 10])], {
    terrain: [box('town', 5, 25, 12, 35)],
  });
  expect(previewMove(battle, move('r1', [10, 10])).seenBy).toEqual(['b2']);
  expect(previewMove(battle, move('r1', [25, 10])).seenBy).toEqual(['b1', 'b2']);
});
