import { expect, test } from 'vitest';
import { battleCommand } from '#shared/battle/commands';
import { run } from '../engine/run';
import { pickerFrom } from '../engine/testing/picker';
import { startingBattle, TABLE_NAMES } from '../games/battle/content/catalogue';
import { sightBlock } from '../games/battle/ground/sight';
import { battleRules } from '../games/battle/rules/rules';
import { playOut } from '../lab/play-out';
import { afterOpening } from './doors';
import { SearchState } from './model/search-state';
import { decide, suggest } from './player';
import { randomScenario, randomTable } from './testing/random-scenarios';

function expectLegal(battle, command, where) {
  expect(battleRules.check(battle, battleCommand.parse(command)), where).toEqual([]);
}

test('no level gives an illegal command in random scenarios, with hidden units among them', () => {
  const reached = {};
  for (let seed = 1; seed <= 40; seed++) {
    const pick = pickerFrom(seed);
    const levels = { red: pick.one(['quick', 'quick', 'random']), blue: pick.one(['quick', 'random', 'static']) };
    const positions = [];
    const observe = ({ command, before, events }) => {
      expectLegal(before, command, `seed ${seed}`);
      for (const { is } of events) reached[is] = (reached[is] ?? 0) + 1;
      if (before.phase === 'action') positions.push(before);
    };
    playOut(randomScenario(pick), levels, seed, observe);
    const position = pick.one(positions.slice(0, 30));
    if (!position) continue;
    // Played on from the middle, after the referee has hidden, turned and shifted some units.
    const meddled = (unit) => ({
      ...unit,
      at: [unit.at[0] + pick.number(-1, 1), unit.at[1], pick.one([0, 90, 33])],
      ...(pick.odds(0.3) && unit.status === 'on-table' && { hidden: true }),
    });
    const rules = { ...position.rules, turnLimit: position.turn + 20 };
    const changed = { ...position, rules, units: position.units.map(meddled) };
    playOut(changed, levels, seed, observe);
    const decisions = [decide(changed, changed.side, 'quick', seed)];
    if (seed % 10 === 0)
      decisions.push(decide(changed, changed.side, 'strong', seed), ...suggest(changed, changed.side, 3));
    for (const { opening = [], command, why } of decisions) {
      expectLegal(afterOpening(changed, opening), command, `seed ${seed}`);
      expect(why).toMatch(/^[A-Z]/);
      expect(why).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
  for (const event of ['moved', 'attacked', 'exited', 'destroyed', 'tokens-removed', 'damaged', 'unit-revealed']) {
    expect(reached[event], event).toBeGreaterThan(5);
  }
});

test('the lattice sees what the rules see, grazes included', () => {
  const answers = { true: 0, false: 0 };
  for (let seed = 1; seed <= 20; seed++) {
    const pick = pickerFrom(seed);
    const table = randomTable(pick, 50, 50);
    const search = new SearchState({ ...startingBattle({ table: TABLE_NAMES[0] }), table }, 'red');
    const { navGrid } = search;
    const spot = () => (pick.odds(0.7) ? pick.one(navGrid.spots) : navGrid.at(pick.whole(0, 50), pick.whole(0, 50)));
    for (let pair = 0; pair < 500; pair++) {
      const [a, b] = [spot(), spot()];
      const sees = sightBlock(table, [a.x, a.y], [b.x, b.y]) === null;
      if (search.sees(a, b) !== sees) expect.fail(`Seed ${seed}: ${a.x},${a.y} to ${b.x},${b.y} should be ${sees}.`);
      answers[sees]++;
    }
  }
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(2000);
});

test('a 360 cm table with 5,000 stretches of wall is crossed and fought over', () => {
  const pick = pickerFrom(1);
  const walls = Array.from({ length: 250 }, (_, index) => {
    const [x, y] = [pick.number(0, 350), pick.number(25, 325)];
    const points = Array.from({ length: 21 }, (_, step) => [x + step / 2, y + Math.sin(step)]);
    return { id: `w${index}`, points, door: null };
  });
  const battle = startingBattle({ table: TABLE_NAMES[0], ready: false });
  const roster = battle.roster.filter(({ name }) => ['Comet Jumpers', 'Dust Skimmers'].includes(name));
  let attacks = 0;
  const big = { ...battle, roster, table: { width: 360, height: 360, terrain: [], walls } };
  playOut(big, { red: 'quick', blue: 'quick' }, 1, ({ command, before }) => {
    expectLegal(before, command);
    attacks += Number(command.do === 'attack');
  });
  expect(attacks).toBeGreaterThan(5);
});

test('a game follows from its seed, whatever was played before, and its steps replay it', () => {
  const start = startingBattle({ table: TABLE_NAMES[1], ready: false });
  const levels = { red: 'quick', blue: 'quick' };
  const steps = [];
  const first = playOut(start, levels, 5, (step) => steps.push(step));
  expect(playOut(start, levels, 6).battle).not.toEqual(first.battle);
  expect(playOut(structuredClone(start), levels, 5)).toEqual(first);
  const replayed = steps.reduce(
    (state, { command, answers }) => run(battleRules, state, command, () => answers).state,
    start,
  );
  expect(replayed).toEqual(first.battle);
  expect(first.turns).toBe(steps.filter(({ command }) => command.do === 'draw').length);
});

test('a game that goes nowhere is a draw after 200 more turns', () => {
  const battle = startingBattle({ table: TABLE_NAMES[0], ready: true });
  const walls = [
    {
      id: 'w',
      points: [
        [0, 30],
        [60, 30],
      ],
      door: null,
    },
  ];
  const units = battle.units.map((unit) => ({ ...unit, profile: { ...unit.profile, event: null } }));
  const start = { ...battle, units, table: { ...battle.table, walls }, turn: 7, phase: 'event' };
  const ended = playOut(start, { red: 'static', blue: 'static' }, 1);
  expect(ended).toMatchObject({ outcome: 'draw', turns: 200, battle: { turn: 207, result: null } });
});

test('a tape-measure battle is refused', () => {
  const battle = { ...startingBattle({ table: TABLE_NAMES[0], ready: true }), tape: true };
  expect(() => playOut(battle, { red: 'quick', blue: 'quick' }, 1)).toThrow(/tape-measure/);
  expect(() => decide(battle, 'red', 'quick', 1)).toThrow(/tape-measure/);
});
