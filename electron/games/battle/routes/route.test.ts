import { describe, expect, test } from 'vitest';
import { centreOf, distance } from '#shared/geometry/points';
import { edgesOf, encloses } from '#shared/geometry/polygons';
import { distanceToSegment } from '#shared/geometry/segments';
import { playBattleCase } from '../case';
import { allowanceOf, checkMove, isWayClear, lengthOf } from '../rules/move';
import { previewMove } from '../rules/previews';
import { onTable } from '../rules/units';
import { forRandom, midBattle } from '../testing/mid-battle';
import { battleWith, box, caseWith, move, unit } from '../testing/positions';
import { poseNear } from '../testing/random-battles';
import { reachOf } from './reach';
import { routeTo } from './route';

const FAR = unit('b1', [55, 55]);
const wall = (...ends) => [ends.slice(0, 2), ends.slice(2)];
const isIn = (region, point) => region.filter((outline) => encloses(outline, point)).length % 2 === 1;

/** The length of the drag of r1 to a place, which must be legal. */
function lengthTo(units, details, to) {
  const { refusals, lengths } = previewMove(battleWith([...units, FAR], details), move('r1', to));
  expect(refusals).toEqual([]);
  return lengths[0];
}

const expectNear = (length, best) => {
  expect(length).toBeGreaterThan(best - 0.01);
  expect(length).toBeLessThan(best * 1.02);
};

describe('a route', () => {
  const round = unit('r1', [20, 10], { base: 2, move: 25 });

  test('takes a rectangle round a rock by its corners', () => {
    // The 4 × 2 base keeps its centre 2 cm to the side of the rock, and 1 cm above and below.
    const terrain = [box('rock', 19, 15, 30, 20)];
    expectNear(lengthTo([unit('r1', [20, 10], { move: 25 })], { terrain }, [20, 25]), 5 + 7 + 5);
  });

  test('takes a round base round an enemy on two tangents and an arc', () => {
    // The centres keep 3 cm apart, and both ends are 6 cm from the enemy's.
    expectNear(lengthTo([round, unit('b2', [20, 16], { base: 4 })], {}, [20, 22]), 2 * Math.sqrt(27) + Math.PI);
  });

  test('goes through a friend and a hidden enemy', () => {
    const battle = battleWith([round, unit('r2', [20, 14]), unit('b2', [20, 18]), FAR]);
    battle.units[2].hidden = true;
    expect(routeTo(battle, battle.units[0], [], [20, 25, 0])).toEqual([[20, 25, 0]]);
  });

  test('passes a doorway exactly as wide as the base, and no narrower one', () => {
    const doorway = (width) => ({ walls: [wall(0, 15, 24, 15), wall(24 + width, 15, 60, 15)] });
    expect(lengthTo([round], doorway(2), [20, 20])).toBeLessThan(16);
    const battle = battleWith([round, FAR], doorway(1.99));
    expect(routeTo(battle, battle.units[0], [], [20, 20, 0])).toBeNull();
  });

  test('passes a slanting gap between two corners that is a tenth of a millimetre wider than the base', () => {
    const walls = [wall(0, 15, 24, 15), wall(24 + 2.01 * Math.cos(0.4), 15 + 2.01 * Math.sin(0.4), 60, 16)];
    expect(lengthTo([round], { walls }, [18, 18])).toBeLessThan(20);
  });

  test('goes round a wood that it may not cross, and straight into one', () => {
    const terrain = [box('wood', 17, 14, 30, 18)];
    expectNear(lengthTo([round], { terrain }, [20, 22]), 5 + 4 + 5);
    expectNear(lengthTo([round], { terrain }, [20, 17]), 7);
  });

  test('stays inside a bent wood in which it begins and ends', () => {
    const outline = [
      [18, 8],
      [22, 8],
      [22, 14],
      [32, 14],
      [32, 18],
      [18, 18],
    ];
    expectNear(lengthTo([round], { terrain: [{ kind: 'wood', outline }] }, [30, 16]), Math.sqrt(20) + Math.sqrt(68));
  });

  test('keeps the whole base on the table', () => {
    const battle = battleWith([unit('r1', [3, 10], { base: 2, move: 25 }), FAR], { walls: [wall(1.9, 15, 60, 15)] });
    expect(routeTo(battle, battle.units[0], [], [3, 20, 0])).toBeNull();
  });

  test('that is too long is shown, with a stop along it', () => {
    const battle = battleWith([unit('r1', [20, 10], { move: 12 }), FAR], { terrain: [box('rock', 19, 15, 30, 20)] });
    const { refusals, alternative } = previewMove(battle, move('r1', [20, 25]));
    expect(refusals.map(({ title }) => title)).toEqual(['5 cm too far']);
    expect(alternative.label).toBe('Stop at 12 cm');
    expect(distance(alternative.command.path.at(-1), [17, 21])).toBeLessThan(0.01);
  });

  test('runs from each waypoint to the next', () => {
    const battle = battleWith([unit('r1', [20, 5], { move: 25 }), FAR], { terrain: [box('rock', 19, 15, 30, 20)] });
    const { legs, lengths } = previewMove(battle, move('r1', [20, 10], [20, 25]));
    expect(legs).toEqual([
      [
        [20, 5],
        [20, 10],
      ],
      [
        [20, 10],
        [17, 14],
        [17, 21],
        [20, 25],
      ],
    ]);
    expect(lengths).toEqual([5, 22]);
  });

  test('may end at another heading', () => {
    const battle = battleWith([unit('r1', [20, 10], { move: 25 }), FAR], { terrain: [box('rock', 19, 15, 30, 20)] });
    const { refusals, command } = previewMove(battle, move('r1', [20, 25, 90]));
    expect([refusals, command.path.at(-1)]).toEqual([[], [20, 25, 90]]);
  });
});

test.each([
  ['in a rock', [25, 17], 'impassable'],
  ['on a friend who is too far away', [40, 40], 'blocked-by-unit'],
  ['over the edge', [0.5, 10], 'off-table'],
  ['that is walled off', [52, 10], 'too-far'],
  ['beyond the shortest route', [25, 24], 'too-far'],
])('in a case, a destination %s is refused', (_, to, refusal) => {
  const details = { terrain: [box('rock', 19, 15, 30, 20)], walls: [wall(48, 0, 48, 60)] };
  const steps = [{ do: 'move', unit: 'r1', to }];
  const units = [unit('r1', [20, 10]), unit('r2', [40, 40]), FAR];
  expect(playBattleCase(caseWith(units, { ...details, steps }))[0].refusal).toBe(refusal);
});

describe('the reach', () => {
  test('on open ground is a circle of the allowance', () => {
    const battle = battleWith([unit('r1', [30, 30], { permanent: 10 }), FAR]);
    const [outline, ...others] = reachOf(battle, battle.units[0], [], 0);
    expect(others).toEqual([]);
    for (const corner of outline) expect(distance(corner, [30, 30])).toBeCloseTo(7.5, 1);
  });

  test('is nothing beyond a waypoint that cannot be reached', () => {
    const battle = battleWith([unit('r1', [10, 10]), FAR], { walls: [wall(0, 13, 60, 13)] });
    expect(reachOf(battle, battle.units[0], [[10, 16, 0]], 0)).toEqual([]);
  });
});

describe('on random tables', () => {
  function moverIn(pick) {
    const battle = midBattle(pick);
    const mover = { ...pick.one(onTable(battle, battle.side)), yellow: false };
    battle.units = battle.units.map((other) => (other.id === mover.id ? mover : other));
    return isWayClear(battle, mover, [mover.at]) && allowanceOf(battle, mover) > 5 ? { battle, mover } : moverIn(pick);
  }
  const near = (pick, pose, spread) => [...centreOf(poseNear(pick, pose, spread)), pose[2]];

  test('no legal path, however it is tightened, is 2% shorter than the route to its end', () => {
    let bent = 0;
    forRandom(90, (pick) => {
      const { battle, mover: slow } = moverIn(pick);
      const mover = { ...slow, permanent: 0, temporary: 0, profile: { ...slow.profile, move: 60 } };
      for (let tries = 0; tries < 6; tries++) {
        let path = [];
        for (let legs = 0; legs < 20 && path.length < 3; legs++) {
          const longer = [...path, near(pick, path.at(-1) ?? mover.at, 13)];
          if (isWayClear(battle, mover, longer)) path = longer;
        }
        if (path.length < 3 || isWayClear(battle, mover, path.slice(-1))) continue;
        for (let pulls = 0; pulls < 120; pulls++) {
          const pulled = path.with(pulls % 2, near(pick, path[pulls % 2], 3 / (1 + pulls / 10)));
          if (lengthOf(mover, pulled) < lengthOf(mover, path) && isWayClear(battle, mover, pulled)) path = pulled;
        }
        const route = routeTo(battle, mover, [], path.at(-1));
        expect(isWayClear(battle, mover, route)).toBe(true);
        expect(lengthOf(mover, route)).toBeLessThan(lengthOf(mover, path) * 1.02);
        bent++;
      }
    });
    expect(bent).toBeGreaterThan(50);
  });

  test('a drop is allowed just where the reach is drawn, to within 2 mm', () => {
    const seen = { straight: 0, routed: 0, refused: 0 };
    forRandom(60, (pick) => {
      const { battle, mover } = moverIn(pick);
      const waypoints = pick.odds(0.3) ? [near(pick, mover.at, 4)] : [];
      const reach = reachOf(battle, mover, waypoints, mover.at[2]);
      const edges = reach.flatMap(edgesOf);
      for (let drops = 0; drops < 60; drops++) {
        const to = near(pick, mover.at, allowanceOf(battle, mover));
        const isByAnEdge = [to[0], to[1], battle.table.width - to[0], battle.table.height - to[1]].some(
          (gap) => gap < 4,
        );
        if (isByAnEdge || edges.some((edge) => distanceToSegment(edge, to) < 0.2)) continue;
        const { command } = previewMove(battle, move(mover.id, ...waypoints, to));
        const isAllowed = checkMove(battle, command).length === 0;
        expect(isIn(reach, to)).toBe(isAllowed);
        seen[isAllowed ? (command.path.length > waypoints.length + 1 ? 'routed' : 'straight') : 'refused']++;
      }
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
  });
});
