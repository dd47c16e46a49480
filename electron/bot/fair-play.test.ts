import { expect, test } from 'vitest';
import { LEVELS, NO_SEATS } from '#shared/battle/computer';
import { DECK } from '#shared/cards';
import { run } from '../engine/run';
import { startingBattle, TABLE_NAMES } from '../games/battle/content/catalogue';
import { battleRules } from '../games/battle/rules/rules';
import { act, gameOf, submit } from '../games/battle/testing/games';
import { battleWith, box, unit } from '../games/battle/testing/positions';
import { playOut } from '../lab/play-out';
import { nextBotTurn } from './opponent';
import * as player from './player';
import { seededRng, shuffled } from './rng';

const { choose, decide, setUp, suggest } = player;

const table = startingBattle({ table: TABLE_NAMES[0], ready: true });

function positions(seed) {
  const found = [];
  playOut(table, { red: 'quick', blue: 'quick' }, seed, ({ before }) => {
    if (before.phase === 'action' && before.side === 'red') found.push(before);
  });
  return found;
}

const withB1 = (battle, changes) => ({
  ...battle,
  units: battle.units.map((each) => (each.id === 'b1' ? { ...each, ...changes } : each)),
});

test.each(LEVELS)('%s decides the same wherever a hidden enemy is, and whatever it is', (level) => {
  let swayed = 0;
  for (const battle of positions(1).slice(0, level === 'strong' ? 3 : 12)) {
    const here = { at: [30, 13, 0], permanent: 14, status: 'on-table' };
    const there = { at: [55, 57, 0], permanent: 0, status: 'on-table', profile: table.roster[9] };
    const decided = (changes) => decide(withB1(battle, changes), 'red', level, 3);
    expect(decided({ ...here, hidden: true })).toEqual(decided({ ...there, hidden: true }));
    swayed += Number(JSON.stringify(decided(here)) !== JSON.stringify(decided(there)));
  }
  // In plain view the same change does matter.
  expect(swayed).toBeGreaterThan(0);
});

test('suggestions, deployment and choices take no account of a hidden enemy', () => {
  const [battle] = positions(2);
  const both = (start) =>
    [
      [30, 50, 0],
      [5, 55, 0],
    ].map((at) => withB1(start, { at, hidden: true, permanent: at[0] % 16 }));
  const [one, other] = both(battle);
  expect(suggest(one, 'red', 3)).toEqual(suggest(other, 'red', 3));

  const unset = { ...table, phase: 'set-up', units: table.units.filter(({ side }) => side === 'blue') };
  const [first, second] = both(unset).map((each) => setUp(each, 'red', 'quick', 1));
  expect(first).toEqual(second);

  const options = ['b1', 'b2'].map((id) => ({ id, label: id, detail: '' }));
  const ask = {
    kind: 'choice',
    key: 'unit',
    of: 'unit',
    about: 'Battle Fatigue',
    title: 'Battle Fatigue: Red chooses a unit',
    options,
  };
  for (const level of LEVELS) {
    expect(choose({ ...one, phase: 'event', drawn: ['2H'] }, 'red', ask, level, 1)).toEqual({ unit: 'b2' });
  }
});

test('a move that runs into a hidden enemy stops there, and finds it', () => {
  const terrain = [
    box('crossroads', 27, 20, 33, 26, { objective: true }),
    box('rock', 0, 10, 27, 19),
    box('rock', 33, 10, 60, 19),
  ];
  const open = battleWith([unit('r1', [30, 8]), unit('b1', [30, 16])], { terrain });
  const battle = withB1(open, { hidden: true });
  const { command } = decide(battle, 'red', 'quick', 1);
  expect(command.do).toBe('move');
  expect(battleRules.check(battle, command)).toEqual([]);
  const [mover, found] = run(battleRules, battle, command, () => ({})).state.units;
  expect(mover.at[1]).toBeLessThan(16);
  expect(found.hidden).toBeFalsy();
});

test('the line for the TV does not name the side’s own hidden unit', () => {
  const open = battleWith([unit('r1', [30, 8], { red: true }), unit('b1', [30, 50])]);
  const battle = { ...open, units: open.units.map((each) => ({ ...each, hidden: each.id === 'r1' })) };
  expect(decide(open, 'red', 'quick', 1).why).toContain('R1');
  expect(decide(battle, 'red', 'quick', 1)).toEqual({
    command: { do: 'clear-red', unit: 'r1' },
    why: 'Bides its time',
  });
});

/** Red has one shot to destroy two units. A heart will destroy b1 for it, and a spade b2, so the next card decides all. */
function gamble(...left) {
  const doomedBy = (cards) => ({ permanent: 14, event: { name: cards, cards, effect: 'pierce 5 on self' } });
  const units = [
    unit('r1', [30, 10], { vsI: '2d20A' }),
    unit('b1', [20, 50], doomedBy('hearts')),
    unit('b2', [40, 50], doomedBy('spades')),
  ];
  const battle = battleWith(units);
  const rules = { ...battle.rules, events: [], turnLimit: 2 };
  const drawn = DECK.filter((card) => !left.includes(card));
  return { ...battle, rules, drawn, starting: { red: 1, blue: 4 } };
}

async function goOf(game) {
  const seats = { ...NO_SEATS, levels: { red: 'strong', blue: null } };
  return (await nextBotTurn(game, seats, player, 1)).steps;
}

test('strong counts the cards that are left', async () => {
  const targetWith = async (...left) => (await goOf(gameOf(gamble(...left))))[0].intent.command.target;
  expect(await targetWith('2H', '3H', '2S')).toBe('b2');
  expect(await targetWith('2H', '2S', '3S')).toBe('b1');
});

test('strong cannot foresee which of them comes next, from the game’s seed or from the order of those drawn', async () => {
  const battle = gamble('2H', '2S');
  const goes = [];
  const cardsToCome = new Set();
  for (let seed = 1; seed <= 6; seed++) {
    const game = gameOf({ ...battle, drawn: shuffled(battle.drawn, seededRng(seed)) }, seed);
    goes.push(await goOf(game));
    submit(game, { do: 'pass' });
    act(game, 'chance');
    cardsToCome.add(game.lastAsked[0].answers.card.card);
  }
  expect(cardsToCome).toEqual(new Set(['2H', '2S']));
  expect(goes).toEqual(goes.map(() => goes[0]));
});

test('the cards and dice of a simulated game owe nothing to how much the players think', () => {
  const chanceOf = (red) => {
    const cards = [];
    const rules = { ...table.rules, turnLimit: 6 };
    const { battle } = playOut({ ...table, rules }, { red, blue: 'static' }, 9, ({ events }) => {
      cards.push(...events.filter(({ is }) => is === 'card-drawn' || is === 'diced-off'));
    });
    expect(battle.turn).toBe(6);
    return cards;
  };
  expect(chanceOf('strong')).toEqual(chanceOf('static'));
  expect(chanceOf('random')).toEqual(chanceOf('static'));
});
