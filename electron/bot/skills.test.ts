import { describe, expect, test } from 'vitest';
import { run } from '../engine/run';
import { startingBattle, TABLE_NAMES } from '../games/battle/content/catalogue';
import { checkPlace } from '../games/battle/rules/deployment';
import { checkForce } from '../games/battle/rules/forces';
import { sightBlock } from '../games/battle/ground/sight';
import { battleRules } from '../games/battle/rules/rules';
import { battleWith, box, unit } from '../games/battle/testing/positions';
import { playOut } from '../lab/play-out';
import { choose, decide, setUp, suggest } from './player';

const after = (battle, command) => run(battleRules, battle, command, () => ({})).state;
const DESTROY = [{ kind: 'destroy', needed: { count: 1 }, objectivesCount: false }];
const TAKE = [{ kind: 'destroy', needed: { count: 1 }, objectivesCount: true }];
const objective = (...corners) => box('crossroads', ...corners, { objective: true });

/** The battle with no events, and each side's plan changed. */
function withPlans(battle, red, blue, more = {}) {
  const { sides } = battle.rules;
  const planned = { red: { ...sides.red, ...red }, blue: { ...sides.blue, ...blue } };
  return { ...battle, rules: { ...battle.rules, events: [], sides: planned, ...more } };
}

describe.each(['quick', 'strong'])('%s', (level) => {
  const play = (battle) => playOut(battle, { red: level, blue: 'static' }, 1);
  const first = (battle) => decide(battle, 'red', level, 1);
  // Walled into a corner, where it neither sees nor is seen.
  const bystander = unit('b1', [57, 57]);
  const cell = [
    [52, 60],
    [52, 52],
    [60, 52],
  ];

  test('finds its way out of a dead end, round a lake and through a wood', () => {
    const walls = [
      cell,
      [
        [20, 4],
        [20, 18],
        [40, 18],
        [40, 4],
      ],
    ];
    const terrain = [box('water', 8, 24, 60, 30), box('wood', 0, 34, 60, 40), objective(28, 46, 34, 52)];
    const battle = battleWith([unit('r1', [30, 14]), bystander], { walls, terrain });
    expect(play(withPlans(battle, { goals: TAKE }, { goals: [] }, { turnLimit: 50 })).outcome).toBe('red');
  });

  test('uses a door unless it is locked shut, and turns to fit through it', () => {
    const battle = battleWith([unit('r1', [12, 10]), bystander], { terrain: [objective(10, 40, 16, 46)] });
    const withDoor = (door, locked) => {
      const stretches = [
        cell,
        [
          [0, 30],
          [30.2, 30],
        ],
        [
          [33.2, 30],
          [60, 30],
        ],
        [
          [30.2, 30],
          [33.2, 30],
        ],
      ];
      const walls = stretches.map((points, index) => ({
        id: `w${index}`,
        points,
        door: index === 3 ? door : null,
        locked,
      }));
      return withPlans(
        { ...battle, table: { ...battle.table, walls } },
        { goals: TAKE },
        { goals: [] },
        { turnLimit: 30 },
      );
    };
    expect(play(withDoor('open', true)).outcome).toBe('red');
    expect(play(withDoor('closed', false)).outcome).toBe('red');
    expect(play(withDoor('closed', true)).outcome).toBe('draw');
  });

  test('takes a badly hurt unit out of sight', () => {
    const guns = [unit('b1', [24, 50]), unit('b2', [30, 50]), unit('b3', [36, 50])];
    const open = battleWith([unit('r1', [30, 14], { permanent: 9 }), ...guns], {
      terrain: [box('rock', 34, 17, 50, 21)],
    });
    const battle = withPlans(open, { goals: [{ kind: 'survive', count: 1 }] }, { goals: DESTROY }, { turnLimit: 10 });
    const { command, why } = first(battle);
    const [moved, ...enemies] = after(battle, command).units;
    expect(enemies.filter(({ at }) => !sightBlock(battle.table, at, moved.at))).toEqual([]);
    expect(why).toBe('Gets out of sight of 3 enemies');
  });

  test('masses supporters on the enemy that it can finish, and gives the exact odds', () => {
    const reds = [unit('r1', [20, 10]), unit('r2', [30, 10]), unit('r3', [40, 10])];
    const battle = battleWith([...reds, unit('b1', [20, 50]), unit('b2', [40, 50], { permanent: 9 })]);
    const { command, why } = first(withPlans(battle, { goals: DESTROY }, { goals: DESTROY }));
    expect(command).toMatchObject({ do: 'attack', target: 'b2', support: [expect.any(String), expect.any(String)] });
    // 2d6H + 4 − d6 must come to 6, so 2d6H beats the d6 by 2: (5×1 + 7×2 + 9×3 + 11×4) of 216.
    expect(why).toBe('Three guns on B2: 42% to destroy it');
  });

  test('fires before it clears one token, and clears when most of its guns are spent', () => {
    const withSpent = (spent) => {
      const reds = [0, 1, 2, 3].map((n) =>
        unit(`r${n + 1}`, [12 + 10 * n, 10], { yellow: n < spent, vsI: n < 3 ? '2d6A' : '2d4L' }),
      );
      return battleWith([...reds, unit('b1', [30, 50]), unit('b2', [40, 50]), unit('b3', [50, 50])]);
    };
    expect(first(withSpent(1)).command.do).toBe('attack');
    expect(first(withSpent(3))).toEqual({
      command: { do: 'clear-yellow' },
      why: 'Readies 3 units, 3 with a target in sight',
    });
  });

  test('takes the objective when that wins, though it has a shot', () => {
    const battle = battleWith([unit('r1', [30, 15]), unit('b1', [30, 55])], { terrain: [objective(26, 26, 34, 34)] });
    const planned = withPlans(battle, { goals: TAKE }, { goals: DESTROY });
    const { command, why } = first(planned);
    expect(after(planned, command).result?.outcome).toBe('red');
    expect(why).toBe('Takes the crossroads, going for the win');
  });

  test('sends a unit to each objective that must be held at the turn limit', () => {
    const terrain = [objective(4, 30, 10, 36), objective(44, 30, 50, 36)];
    const battle = battleWith([unit('r1', [26, 6]), unit('r2', [32, 6]), bystander], { terrain, walls: [cell] });
    expect(
      play(withPlans(battle, { goals: [{ kind: 'hold', count: 2 }] }, { goals: [] }, { turnLimit: 20 })).outcome,
    ).toBe('red');
  });

  test('spoils the enemy’s hold on the last turn', () => {
    const battle = battleWith([unit('r1', [30, 15]), unit('b1', [30, 33])], { terrain: [objective(24, 24, 36, 36)] });
    const hold = { goals: [{ kind: 'hold', count: 1 }] };
    expect(play(withPlans(battle, hold, hold, { turnLimit: 1 })).outcome).toBe('draw');
  });

  test.each(['north', 'east', 'south', 'west'])('runs for the %s edge', (edge) => {
    const battle = battleWith([unit('r1', [28, 30]), unit('r2', [34, 30]), bystander], { walls: [cell] });
    const running = { exits: [edge], goals: [{ kind: 'exit', count: 2 }] };
    expect(play(withPlans(battle, running, { goals: DESTROY }, { turnLimit: 20 })).outcome).toBe('red');
  });

  test('closes to its range, however slow it is', () => {
    const creeper = unit('r1', [30, 30], { move: 1.5, range: 10, vsI: '2d20A' });
    const battle = battleWith([creeper, unit('b1', [30, 44], { range: 1 })]);
    expect(play(withPlans(battle, { goals: DESTROY }, { goals: [] }, { turnLimit: 60 })).outcome).toBe('red');
  });
});

test('gentle fires with one supporter at most, not always at the best target, and never misses a win', () => {
  const reds = [unit('r1', [20, 10]), unit('r2', [30, 10]), unit('r3', [40, 10])];
  const units = [...reds, unit('b1', [20, 50]), unit('b2', [40, 50], { permanent: 3 })];
  const commandsIn = (battle) => Array.from({ length: 40 }, (_, seed) => decide(battle, 'red', 'gentle', seed).command);
  const attacks = commandsIn(battleWith(units)).filter((command) => command.do === 'attack');
  expect(Math.max(...attacks.map(({ support }) => support.length))).toBe(1);
  expect(new Set(attacks.map(({ target }) => target))).toEqual(new Set(['b1', 'b2']));

  const open = battleWith(units, { terrain: [objective(26, 16, 34, 24)] });
  const winnable = withPlans(open, { goals: TAKE }, { goals: DESTROY });
  for (const command of commandsIn(winnable)) expect(after(winnable, command).result?.outcome).toBe('red');
});

test('an event falls on the enemy that it may finish, and a repair on the side’s own wounded', () => {
  const repair = { name: 'Mend', cards: 'hearts', effect: 'repair 3 on friend' };
  const units = [
    unit('r1', [10, 10], { permanent: 1, event: repair }),
    unit('r2', [20, 10], { permanent: 11 }),
    unit('b1', [10, 50], { permanent: 3 }),
    unit('b2', [20, 50], { permanent: 13 }),
  ];
  const drawn = (given) =>
    run(battleRules, battleWith(units, { phase: 'event' }), { do: 'draw' }, (ask, state) => ({
      ...choose(state, 'red', ask, 'quick', 1),
      card: { card: '2H' },
      ...given,
    })).asked.find(({ ask }) => ask.key === 'unit').answers.unit;
  expect(drawn({ event: 'r1' })).toBe('r2');
  expect(drawn({ event: 'Battle Fatigue' })).toBe('b2');
});

test('static never moves, and random takes every kind of action about as often', () => {
  const battle = battleWith([unit('r1', [20, 10]), unit('r2', [30, 10], { red: true }), unit('b1', [30, 50])]);
  const kinds = Array.from({ length: 500 }, (_, seed) => decide(battle, 'red', 'random', seed).command.do);
  for (const kind of ['move', 'attack', 'clear-yellow', 'clear-red', 'pass']) {
    expect(kinds.filter((each) => each === kind).length, kind).toBeGreaterThan(70);
  }
  const done = new Set();
  playOut(
    startingBattle({ table: TABLE_NAMES[0], ready: true }),
    { red: 'static', blue: 'quick' },
    1,
    ({ before, command }) => {
      if (before.side === 'red' && before.phase === 'action') done.add(command.do);
    },
  );
  expect([...done]).toEqual(expect.arrayContaining(['attack', 'clear-yellow']));
  expect(done).not.toContain('move');
});

test.each(TABLE_NAMES)('a legal force is picked and deployed on %s, and a full one is left alone', (table) => {
  let battle = startingBattle({ table, ready: false });
  for (const side of ['red', 'blue']) {
    for (const { command } of setUp(battle, side, 'quick', 1)) battle = after(battle, command);
    expect(checkForce(battle, side)).toEqual([]);
    expect(setUp(battle, side, 'quick', 2)).toEqual([]);
  }
  expect(battle.units.flatMap((each) => checkPlace(battle, each, each.at))).toEqual([]);
});

test.each(['quick', 'random'])('%s deploys nobody in a closed room, however well it hides them', (level) => {
  const bare = startingBattle({ table: TABLE_NAMES[0], ready: false });
  // The western half of Red's zone is walled off.
  const room = {
    id: 'room',
    door: null,
    points: [
      [0, 16],
      [30, 16],
      [30, 0],
    ],
  };
  let battle = { ...bare, table: { ...bare.table, terrain: [], walls: [room] } };
  for (const { command } of setUp(battle, 'red', level, 1)) battle = after(battle, command);
  expect(battle.units.map(({ at }) => at[0] > 30)).toEqual(Array(6).fill(true));
});

test('suggestions are different ideas, each legal and with its reason', () => {
  const battle = { ...startingBattle({ table: TABLE_NAMES[0], ready: true }), turn: 1, phase: 'action' };
  const suggestions = suggest(battle, 'red', 4);
  expect(new Set(suggestions.map(({ command }) => `${command.do} ${command.unit ?? command.target}`)).size).toBe(4);
  for (const { command, why } of suggestions) {
    expect(battleRules.check(battle, command)).toEqual([]);
    expect(why).toMatch(/^[A-Z].{8,80}$/);
  }
});
