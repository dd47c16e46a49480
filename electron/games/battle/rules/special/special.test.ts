import { describe, expect, test } from 'vitest';
import { parseEffect, parseRuleEffect } from '#shared/battle/effects';
import { describeRule } from '#shared/battle/rule-words';
import { describeThrow, parseHandful } from '#shared/battle/tray';
import { parseWhen } from '#shared/battle/when-table';
import { AS_PUBLIC } from '#shared/game/viewer';
import { playBattleCase } from '../../case';
import { builtInScenario, startingBattle } from '../../content/catalogue';
import { battleKind } from '../../kind';
import { readinessOf } from '../../scenario/readiness';
import { act, allowAnyway, enter, gameOf, refusalsOf, submit } from '../../testing/games';
import { battleWith, box, caseWith, move, unit } from '../../testing/positions';
import { logOf, onConsole, onTv } from '../../testing/views';
import { unitOf } from '../units';

const ALL = ['I', 'V', 'W'];
const FORCES = [unit('r1', [10, 10]), unit('r2', [40, 5]), unit('b1', [10, 50]), unit('b2', [40, 55])];
const area = (name, ...sides) => ({ name, outline: box('', ...sides).outline });
const MINES = area('Mines', 5, 15, 25, 18);
const rule = (when, effects, details) => ({ name: 'Boom', when, effects, ...details });
const reserve = (id, at, details) => unit(id, at, { status: 'reserve', group: 'Column', ...details });
const play = (units, details, ...steps) => playBattleCase(caseWith(units, { ...details, steps }));
const FIRE = { do: 'fire', rule: 'Boom' };
const textOf = (game, viewer) => logOf(game, undefined, viewer).lines.map(({ text }) => text);

describe('the notation', () => {
  test.each([
    ['Turn 6', { is: 'turn', turn: 6 }],
    ['enter Hut by the River', { is: 'enter', area: 'Hut by the River', side: null, types: ALL }],
    ['enter Hut by the River by blue W/V', { is: 'enter', area: 'Hut by the River', side: 'blue', types: ['V', 'W'] }],
    ['enter Mines by I', { is: 'enter', area: 'Mines', side: null, types: ['I'] }],
    ['turn 0', null],
    ['at dawn', null],
  ])('reads “%s”', (text, when) => expect(parseWhen(text)).toEqual(when));

  test('keeps a name that holds “on”, and leaves as a note what its source cannot reach', () => {
    expect(parseEffect('ready on all in Bridge on the Styx', 'event').whom).toEqual({
      who: 'all in',
      area: 'Bridge on the Styx',
    });
    expect(parseRuleEffect('announce Fire on enemy')).toEqual({ kind: 'announce', what: 'Fire on enemy' });
    const notes = [
      parseEffect('ready on entering', 'event'),
      parseEffect('ready on every Red', 'doubles'),
      parseRuleEffect('ready on target'),
    ];
    expect(notes.map(({ kind }) => kind)).toEqual(['note', 'note', 'note']);
  });

  test('reads a handful for the dice tray, and adds it up', () => {
    expect(parseHandful('2d6 + d100 - 3')).toEqual({ dice: [6, 6, 100], plus: -3 });
    expect(['', '7', 'd1', '0d6', '21d6', 'd6-d4'].map(parseHandful)).toEqual(Array(6).fill(null));
    expect(
      describeThrow({
        rolls: [
          { sides: 6, face: 3 },
          { sides: 6, face: 5 },
        ],
        plus: 1,
      }),
    ).toBe('2d6+1: 3 + 5 + 1 = 9');
  });

  test('a rule reads as a sentence', () => {
    const battle = battleWith(FORCES, {
      rules: [rule('enter Mines by Blue V', ['damage d6 on entering'], { once: true })],
    });
    expect(describeRule(battle, battle.specialRules[0])).toBe(
      'When a Blue vehicle unit enters Mines: d6 temporary damage to that unit, once',
    );
  });
});

describe('firing', () => {
  test('each effect has its own dice, and sees what the one before did', () => {
    const rules = [rule('by hand', ['damage d6 on every Red', 'morale on every Red', 'pierce d4 on all in Mines'])];
    const [short, whole] = play(
      FORCES,
      { rules, areas: [MINES] },
      { ...FIRE, dice: [5, 1, 2] },
      { ...FIRE, dice: [5, 1, 2, 3] },
    );
    expect(short).toMatchObject({ refusal: 'bad-roll', state: { units: { r1: { temporary: 0 } } } });
    expect(whole).toMatchObject({ refusal: null, state: { units: { r1: { temporary: 8, permanent: 0 } } } });
  });

  test('a path that only touches the outline enters, and one that begins on it does not', () => {
    const hurt = (from, to) =>
      play(
        [unit('r1', from), ...FORCES.slice(1)],
        { areas: [MINES], rules: [rule('enter Mines', ['damage 1 on entering'])] },
        { do: 'move', unit: 'r1', path: [to] },
      )[0].state.units.r1.temporary;
    expect([hurt([10, 10], [10, 15]), hurt([10, 10], [10, 14.99]), hurt([10, 15], [10, 17])]).toEqual([1, 0, 0]);
  });

  test('a once rule is spent though it reached nobody, and a timed rule cannot be fired in a case', () => {
    const rules = [
      rule('by hand', ['repair 1 on every Red'], { once: true }),
      rule('turn 3', ['ready on every Red'], { name: 'Dawn' }),
    ];
    const steps = [FIRE, FIRE, { do: 'fire', rule: 'Dawn' }, { do: 'fire', rule: 'Dusk' }];
    expect(play(FORCES, { rules }, ...steps).map(({ refusal }) => refusal)).toEqual([
      null,
      'bad-choice',
      'bad-choice',
      'bad-choice',
    ]);
  });

  test('victory is checked after the rules, which may take it away', () => {
    const details = { terrain: [box('town', 5, 15, 25, 25, { name: 'Depot', objective: true })] };
    const step = { do: 'move', unit: 'r1', path: [[10, 20]] };
    const [won] = play(FORCES, details, step);
    const [foiled] = play(FORCES, { ...details, rules: [rule('enter Depot', ['remove Depot'])] }, step);
    expect([won.state.result, foiled.state.result]).toEqual(['red', null]);
  });

  test('a card event reaches all in an area with one roll', () => {
    const event = { name: 'Shells', cards: '2C', effect: 'damage d6 on all in Mines' };
    const units = [unit('r1', [10, 16], { event }), unit('b1', [20, 16]), ...FORCES.slice(3)];
    const [{ state }] = play(units, { areas: [MINES], phase: 'event' }, { do: 'draw', card: '2C', dice: [4] });
    expect(Object.values(state.units).map(({ temporary }) => temporary)).toEqual([4, 4, 0]);
  });

  test('a door with a base in it stays open', () => {
    const door = (name, x, open) => ({
      name,
      points: [
        [x, 10],
        [x + 6, 10],
      ],
      open,
    });
    const doors = [door('A', 7, true), door('B', 20, true), door('C', 30, false)];
    const game = gameOf(battleWith(FORCES, { doors, rules: [rule('by hand', ['close A', 'close B', 'open C'])] }));
    submit(game, { do: 'fire-rule', rule: 's1' });
    expect(game.state.table.walls.map((wall) => wall.door)).toEqual(['open', 'closed', 'open']);
  });

  test('the side whose turn it is chooses among its enemies', () => {
    const game = gameOf(battleWith(FORCES, { rules: [rule('by hand', ['red token on enemy'])] }));
    submit(game, { do: 'fire-rule', rule: 's1' });
    expect(game.underWay.open.options.map(({ id }) => id)).toEqual(['b1', 'b2']);
  });

  test('a rule for turn 1 fires before the first card', () => {
    const battle = {
      ...battleWith(FORCES, { rules: [rule('turn 1', ['damage 2 on every Blue'])] }),
      turn: 0,
      phase: 'dice-off',
    };
    const game = gameOf(battle);
    enter(game, 6, 1);
    expect([unitOf(game.state, 'b1').temporary, game.underWay.open.kind]).toEqual([2, 'card']);
  });
});

describe('reserves', () => {
  const ARRIVE = { rules: [rule('by hand', ['arrive Column'])] };

  test('one whose place is taken goes to the nearest, keeping its heading and losing its tokens', () => {
    const [{ state }] = play([...FORCES, reserve('b3', [10.5, 50.5], { red: true })], ARRIVE, FIRE);
    expect(state.units.b3).toMatchObject({
      status: 'on-table',
      red: false,
      at: [expect.closeTo(10.5, 3), expect.closeTo(52, 3), 0],
    });
  });

  test('with no room, it tries again as each turn begins, and fires no enter rule', () => {
    const rules = [
      rule('by hand', ['arrive Column', 'remove Flood']),
      rule('enter Mines', ['damage 5 on entering'], { name: 'Mines' }),
    ];
    const terrain = [box('water', 0, 0, 60, 60, { name: 'Flood' })];
    const reports = play(
      [...FORCES, reserve('b3', [10, 16])],
      { rules, terrain, areas: [MINES] },
      FIRE,
      { do: 'pass' },
      { do: 'recover' },
    );
    expect(reports.map(({ state }) => state.units.b3.status)).toEqual(['reserve', 'reserve', 'on-table']);
    expect(reports[2].state.units.b3.temporary).toBe(0);
  });

  test('its event does not trigger, and no effect reaches it', () => {
    const event = { name: 'Sniper', cards: '2C', effect: 'damage 3 on every Red' };
    const details = { phase: 'event', rules: [rule('by hand', ['damage 1 on every Blue'])] };
    const [, { state }] = play(
      [...FORCES, reserve('b3', [30, 50], { event })],
      details,
      { do: 'draw', card: '2C' },
      FIRE,
    );
    expect([state.units.r1.temporary, state.units.b1.temporary, state.units.b3.temporary]).toEqual([0, 1, 0]);
  });

  test('only its side knows of it, and it has no number, until it arrives', () => {
    const game = gameOf(battleWith([...FORCES, reserve('b3', [30, 50], { name: 'Lancers' })]));
    const names = (viewer) => onConsole(game, undefined, viewer).scene.figures.map(({ name }) => name);
    expect(names({ is: 'side', side: 'blue' })).toContain('Lancers');
    expect(names({ is: 'side', side: 'red' })).not.toContain('Lancers');
    expect(JSON.stringify(onTv(game))).not.toMatch(/Lancers|Column/);
    submit(game, { do: 'bring-on', units: ['b3'] });
    expect(onTv(game).scene.figures.at(-1)).toMatchObject({ name: 'Lancers', number: 3, status: 'on-table' });
    expect(JSON.stringify(onTv(game, '', 0))).not.toMatch(/Lancers|Column/);
  });
});

test('a standing unit can be brought on in a battle under way, and is not one of the starting units', () => {
  const game = gameOf(battleWith(FORCES));
  const veteran = { id: 'v1', name: 'Nellie', brought: 4 };
  submit(game, { do: 'field-unit', side: 'blue', veteran, profile: game.state.roster[0], at: [30, 30, 0] });
  expect(game.state.units.at(-1)).toMatchObject({ veteran, number: 3, permanent: 4, late: true, at: [30, 30, 0] });
  expect(game.state.starting).toEqual({ red: 2, blue: 2 });
});

describe('in play', () => {
  const mined = (details, knownTo = []) =>
    gameOf({
      ...battleWith(FORCES, {
        areas: [{ ...MINES, knownTo }],
        rules: [rule('enter Mines', ['damage d6 on entering'], { knownTo })],
      }),
      ...details,
    });

  test('play waits for a rule, which can be skipped, and undo takes back its dice and then the move', () => {
    const game = mined();
    submit(game, move('r1', [10, 22]));
    expect(refusalsOf(game.state, { do: 'recover' })).toEqual(['wrong-phase']);
    enter(game, 4);
    expect(textOf(game).at(-1)).toBe('Boom: Red’s R1 took 4 temporary damage (d6: 4).');
    act(game, 'undo');
    submit(game, { do: 'skip-rule', rule: 's1' });
    expect(game.state).toMatchObject({ turn: 2, specialRules: [expect.not.objectContaining({ spent: true })] });
    act(game, 'undo', 'undo');
    expect(unitOf(game.state, 'r1').at).toEqual([10, 10, 0]);
  });

  test('the players are shown a secret rule’s results, and a known rule’s name', () => {
    const [secret, known] = [mined(), mined({}, ['red', 'blue'])];
    for (const game of [secret, known]) submit(game, move('r1', [10, 22]));
    expect([onTv(secret).prompt, onTv(known).prompt?.words]).toEqual([null, 'Roll a d6']);
    for (const game of [secret, known]) enter(game, 4);
    const seen = battleKind.view(secret, AS_PUBLIC);
    expect(JSON.stringify([onTv(secret), seen.state, seen.lastAsked(), [...seen.back()]])).not.toMatch(/Boom|Mines/);
    expect(onTv(secret).bulletin).toEqual({
      title: '',
      announcement: '',
      results: 'Red’s R1 took 4 temporary damage (d6: 4).',
    });
    expect([onTv(known).bulletin.title, onTv(known).scene.areas[0].name]).toEqual(['Boom', 'Mines']);
  });

  test('a timed rule that is fired early does not fire again', () => {
    const game = gameOf(battleWith(FORCES, { rules: [rule('turn 2', ['pierce 1 on every Blue'])] }));
    allowAnyway(game, { do: 'fire-rule', rule: 's1' });
    submit(game, { do: 'pass' });
    expect([game.state.turn, unitOf(game.state, 'b1').permanent]).toEqual([2, 1]);
  });

  test('with a tape measure, the TV asks for a known rule’s die once the unit has entered', () => {
    const rules = [rule('enter Mines', ['damage d6 on entering'], { knownTo: ['red', 'blue'] })];
    const game = gameOf({ ...battleWith(FORCES, { areas: [MINES], rules }), tape: true });
    submit(game, { do: 'tape-move', unit: 'r1', leaves: false });
    expect(onTv(game, '').prompt).toBeNull();
    enter(game, 'yes');
    expect(onTv(game, '').prompt.words).toBe('Roll a d6');
  });

  test('with a tape measure, the referee says who entered and who is inside', () => {
    const rules = [rule('enter Mines', ['pierce 1 on entering']), rule('enter Mines', ['pierce 2 on all in Mines'])];
    const game = gameOf({ ...battleWith(FORCES, { areas: [MINES], rules }), tape: true });
    submit(game, { do: 'tape-move', unit: 'r1', leaves: false });
    expect(game.underWay.open.title).toBe('Did R1 (Red 1) enter Mines?');
    enter(game, 'yes');
    expect(game.underWay.open.title).toBe('Who is in Mines?');
    for (const answer of ['b1', '(nobody)']) enter(game, answer);
    expect(game.state.units.map(({ permanent }) => permanent)).toEqual([1, 0, 2, 0]);
    act(game, { do: 'undo', to: 1 });
    enter(game, 'no');
    expect([game.state.turn, ...game.state.units.map(({ permanent }) => permanent)]).toEqual([2, 0, 0, 0, 0]);
  });

  test('a secret throw of the dice tray is the referee’s alone', () => {
    const game = gameOf(battleWith(FORCES));
    const thrown = (face, secret) => ({ do: 'throw-dice', rolls: [{ sides: 20, face }], plus: 0, secret });
    submit(game, thrown(7, false), thrown(19, true));
    expect(textOf(game, AS_PUBLIC)).toEqual(['The referee rolled d20: 7.']);
    expect([onTv(game).bulletin.results, textOf(game).at(-1)]).toEqual([
      'The referee rolled d20: 7.',
      'The referee rolled, in secret, d20: 19.',
    ]);
  });
});

describe('a scenario', () => {
  const RELIEF = 'Relief of Fort Meridian';

  test('starts with its reserves counted, and its watched unit is known by its role', () => {
    const battle = startingBattle({ table: RELIEF, ready: true });
    expect(battle.starting.blue).toBe(battle.units.filter(({ side }) => side === 'blue').length);
    const units = battle.units.map((each) => (each.role ? { ...each, permanent: 15 } : each));
    const game = gameOf({ ...battle, units, side: 'blue', phase: 'recovery' });
    expect(onTv(game).bulletin.announcement).toMatch(/commandant is down/);
  });

  test('is not ready while a rule names what it lacks', () => {
    const scenario = builtInScenario(RELIEF);
    const problems = (changes) => readinessOf({ ...scenario, ...changes }).problems.map(({ id }) => id);
    const broken = (when, effect) =>
      problems({
        specialRules: [
          ...scenario.specialRules,
          { ...battleWith([], { rules: [rule(when, [effect])] }).specialRules[0], id: 'x' },
        ],
      });
    const faults = [
      ['enter Moat', 'ready on entering'],
      ['turn 99', 'announce Late'],
      ['destroyed r9', 'announce Lost'],
      ['by hand', 'ready on entering'],
      ['by hand', 'arrive Cavalry'],
      ['by hand', 'open w1'],
      ['by hand', 'remove Moat'],
    ];
    expect(faults.map(([when, effect]) => broken(when, effect))).toEqual(faults.map(() => ['rule:x']));
    expect(broken('enter the fort', 'remove Signal Hill')).toEqual([]);
    expect(problems({ specialRules: [] })).toEqual(['group:The relief column']);
  });
});
