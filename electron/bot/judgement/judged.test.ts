import { expect, test } from 'vitest';
import { startingBattle } from '../../games/battle/content/catalogue';
import { playOut } from '../../lab/play-out';
import { PASS } from '../model/plan';
import { SearchState } from '../model/search-state';
import { seededRng } from '../rng';
import { Appraiser } from './appraiser';
import { candidates } from './candidates';
import { isFamiliar } from './judged';
import { lookedAhead } from './look-ahead';
import { Network, WEIGHT_COUNT } from './network';
import weights from './weights.json';

const start = startingBattle({ table: 'Market Day at Tolliver', ready: true });

test('an action is judged the same after any other as by itself', () => {
  const positions = [];
  playOut(
    start,
    { red: 'quick', blue: 'quick' },
    4,
    ({ before }) => before.phase === 'action' && positions.push(before),
  );
  const kinds = new Set();
  for (const battle of positions) {
    const search = new SearchState(battle, battle.side);
    const plans = candidates(search, { places: 6, alike: 1 }, seededRng(1));
    const network = new Network(Float64Array.from(weights));
    const alone = plans.map((plan) => new Appraiser(search, network).chanceAfter(plan));
    const appraiser = new Appraiser(search, network);
    for (const [index, plan] of plans.entries()) {
      expect(appraiser.chanceAfter(plan)).toBeCloseTo(alone[index], 6);
      kinds.add(plan.kind);
    }
  }
  expect([...kinds].sort()).toEqual(['attack', 'clear-red', 'clear-yellow', 'move', 'pass']);
});

test('looking ahead puts an attack before doing nothing, and leaves the position as it was', () => {
  const positions = [];
  playOut(
    start,
    { red: 'quick', blue: 'quick' },
    4,
    ({ before, command }) => command.do === 'attack' && positions.push(before),
  );
  const battle = positions.at(-1);
  const search = new SearchState(battle, battle.side);
  const network = new Network(Float64Array.from(weights));
  const plans = candidates(search, { places: 6, alike: 1 }, seededRng(1));
  const chances = () => plans.map((plan) => new Appraiser(search, network).chanceAfter(plan));
  const before = chances();
  const field = [PASS, ...plans.filter(({ kind }) => kind === 'attack')].map((plan) => ({ plan, chance: 0, bonus: 0 }));
  expect(lookedAhead(search, network, field, seededRng(1))[0].kind).toBe('attack');
  expect(chances()).toEqual(before);
});

test('the network is used only for the kind of battle that it has learnt from', () => {
  const battle = { ...start, turn: 1, side: 'red', phase: 'action' };
  const { rules, table, options, units } = battle;
  const running = { ...rules.sides.blue, exits: ['north'], goals: [{ kind: 'exit', count: 2 }] };
  const others = [
    { rules: { ...rules, turnLimit: 20 } },
    { rules: { ...rules, sides: { ...rules.sides, blue: running } } },
    { options: { ...options, destroyedAt: 20 } },
    { table: { ...table, width: 120 } },
    {
      table: {
        ...table,
        walls: [
          {
            id: 'w',
            points: [
              [1, 30],
              [9, 30],
            ],
            door: null,
          },
        ],
      },
    },
    { units: units.map((unit) => (unit.id === 'b1' ? { ...unit, hidden: true } : unit)) },
  ];
  const knows = (changes) => isFamiliar(new SearchState({ ...battle, ...changes }, 'red'));
  expect(knows({})).toBe(true);
  expect(others.filter(knows)).toEqual([]);
});

const winsOf = (rival, games) =>
  Array.from({ length: games }, (_, seed) => {
    const [side, other] = seed % 2 === 0 ? ['red', 'blue'] : ['blue', 'red'];
    return playOut(start, { [side]: 'strong', [other]: rival }, seed).outcome === side;
  }).filter(Boolean).length;

test('the weights fit the signs, and strong wins most of its games against quick', () => {
  expect(weights).toHaveLength(WEIGHT_COUNT);
  expect(winsOf('quick', 30)).toBeGreaterThan(20);
});

test('strong goes after an enemy that will not come on', () => {
  expect(winsOf('static', 10)).toBeGreaterThan(7);
});
