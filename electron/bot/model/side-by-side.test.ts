// The model is given a position and left to play on by itself. The real rules follow it, on the same dice and cards.
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { EFFECT_KINDS } from '#shared/battle/effect-table';
import { GOAL_KINDS } from '#shared/battle/goal-table';
import { numbersOf } from '#shared/battle/rule-numbers';
import { forEachSide, SIDES } from '#shared/battle/terms';
import { DECK } from '#shared/cards';
import { run } from '../../engine/run';
import { pickerFrom } from '../../engine/testing/picker';
import { battleRules } from '../../games/battle/rules/rules';
import { findUnit } from '../../games/battle/rules/units';
import { battleWith, unit } from '../../games/battle/testing/positions';
import { allPlans } from '../evaluation/plans';
import { setUp } from '../player';
import { seededRng } from '../rng';
import { randomScenario } from '../testing/random-scenarios';
import { PASS } from './plan';
import { SearchState } from './search-state';
import { simulateTurn } from './simulate-turn';
import { turnDice } from './turn-dice';

const SCENARIOS = 40;
const GAMES_IN_EACH = 6;
const MOST_TURNS = 30;

function deployed(pick, seed) {
  let battle = randomScenario(pick);
  for (const side of SIDES) {
    for (const { command } of setUp(battle, side, 'random', seed))
      battle = run(battleRules, battle, command, () => ({})).state;
  }
  return { ...battle, starting: forEachSide((side) => battle.units.filter((each) => each.side === side).length) };
}

/** In the middle of the fight, part-way through the deck, and sometimes with other numbers than the printed ones. */
function midBattle(battle, pick) {
  const house = pick.odds(0.4) && {
    crippledAt: pick.whole(1, 40),
    destroyedAt: pick.whole(1, 40),
    supportBonus: pick.whole(0, 10),
    actionsPerTurn: pick.whole(1, 3),
    nearbyCm: pick.whole(2, 30),
    crippledAttack: { dice: [6, 8], keep: 'H' },
  };
  const options = { ...battle.options, ...house };
  const { destroyedAt, actionsPerTurn } = numbersOf({ options });
  const units = battle.units.map((each) => ({
    ...each,
    permanent: pick.whole(0, destroyedAt - 1),
    temporary: pick.one([0, 0, 3]),
    red: pick.odds(0.1),
  }));
  const drawn = pick.some(DECK.slice(1), pick.one([0, 0.5, 0.9]));
  const acted = actionsPerTurn > 1 ? pick.whole(0, actionsPerTurn - 1) : 0;
  return { ...battle, options, units, drawn, acted, turn: 1, side: pick.one(SIDES), phase: 'action' };
}

function commandFor({ table, rules, side }, plan) {
  const { kind, unit: actor } = plan;
  if (kind === 'attack')
    return { do: kind, primary: actor.id, target: plan.target.id, support: plan.support.map(({ id }) => id) };
  if (kind !== 'move' && kind !== 'leave') return { do: kind, unit: actor?.id };
  const { x, y } = plan.to;
  const beyond = { north: [x, -20], south: [x, table.height + 20], west: [-20, y], east: [table.width + 20, y] };
  const end = kind === 'move' ? [x, y] : beyond[rules.sides[side].exits[0]];
  return { do: 'move', unit: actor.id, path: [[...end, actor.original.at[2]]] };
}

/** Plays the model's turn, and notes its dice and its card. */
function modelTurn(search, plan, rng) {
  const dice = turnDice(rng);
  const rolled = [];
  const noting = (roll) => (die) => rolled[rolled.push({ die, face: roll(die) }) - 1].face;
  const { deck } = search;
  let card;
  deck.draw = (cut) => (card = Object.getPrototypeOf(deck).draw.call(deck, cut));
  const outcome = simulateTurn(search, plan, { ...dice, roll: noting(dice.roll), recover: noting(dice.recover) });
  return { outcome, rolled, card };
}

/** Every way that the rules can play the turn on exactly those dice and that card: one for each set of choices. */
function realTurns(start, action, { rolled, card }, choices = []) {
  const [dice, unmade] = [[...rolled], [...choices]];
  const answer = (ask) => {
    if (ask.kind === 'card') return { card: { card } };
    if (ask.kind === 'choice') return { [ask.key]: unmade.shift() };
    return Object.fromEntries(ask.dice.map(({ key, die }) => [key, dice[0]?.die === die ? dice.shift().face : null]));
  };
  let battle = start;
  const events = [];
  for (let command = action; command; command = battleRules.prompt(battle)) {
    const { open, state, events: more } = run(battleRules, battle, command, answer);
    if (open?.kind === 'choice')
      return open.options.flatMap(({ id }) => realTurns(start, action, { rolled, card }, [...choices, id]));
    if (open) return [];
    battle = state;
    events.push(...more);
  }
  return dice.length === 0 ? [{ battle, events }] : [];
}

const describeUnit = ({ id, temporary, permanent, yellow, red }, x, y) => ({
  id,
  temporary,
  permanent,
  yellow,
  red,
  x,
  y,
});

const inModel = (search, outcome) => ({
  outcome,
  turn: search.turn,
  side: search.acting.side,
  acted: outcome ? null : search.acted,
  ...forEachSide((side) => {
    const { units, lost, exited } = side === search.own.side ? search.own : search.enemy;
    return { lost, exited, units: units.map((each) => describeUnit(each, each.spot.x, each.spot.y)) };
  }),
});

const inRules = ({ result, turn, side, acted = 0, units }) => ({
  outcome: result?.outcome ?? null,
  turn,
  side,
  acted: result ? null : acted,
  ...forEachSide((army) => {
    const those = (status) => units.filter((each) => each.side === army && each.status === status);
    const standing = those('on-table').map((each) => describeUnit(each, each.at[0], each.at[1]));
    return { lost: those('destroyed').length, exited: those('exited').length, units: standing };
  }),
});

function whatHappened(before, event) {
  if (event.is === 'ended') return [event.reason.by, event.reason.score?.kind];
  if (event.is === 'phase-began' && event.acted) return [`action ${event.acted + 1}`];
  if (event.is === 'passed' && before.acted === 1 && before.options.actionsPerTurn === 3) return ['rest given up'];
  if (event.is !== 'effect-began') return [event.is];
  const { doubles, event: own } = findUnit(before, event.unit)?.profile ?? {};
  const effect = event.name === null ? doubles : own?.effect;
  return [effect?.kind, effect?.whom?.who];
}

test('the computer’s model and the rules agree after every turn of random battles', () => {
  const seen = new Set();
  for (let seed = 1; seed <= SCENARIOS; seed++) {
    const pick = pickerFrom(seed);
    const rng = seededRng(seed);
    const scenario = deployed(pick, seed);
    for (let game = 0; game < GAMES_IN_EACH; game++) {
      const start = midBattle(scenario, pick);
      const search = new SearchState(start, start.side);
      // As in a search, it has played from this position before.
      modelTurn(search, PASS, rng);
      search.reset();
      let battle = start;
      while (!battle.result && battle.turn <= MOST_TURNS) {
        const plans = allPlans(search, { places: 8, every: true, rng }).sort((a, b) => b.score - a.score);
        const plan = pick.odds(0.7) ? plans[0] : pick.one(plans);
        const command = commandFor(battle, plan);
        const played = modelTurn(search, plan, rng);
        const model = inModel(search, played.outcome);
        const ways = realTurns(battle, command, played);
        const real = ways.find((way) => isDeepStrictEqual(inRules(way.battle), model)) ?? ways[0];
        const where = `seed ${seed}, game ${game}, turn ${battle.turn}: ${JSON.stringify([command, played])}`;
        expect(model, where).toEqual(real && inRules(real.battle));
        for (const event of real.events) for (const each of whatHappened(battle, event)) seen.add(each);
        battle = real.battle;
      }
    }
  }
  const endings = ['stalemate', 'out-of-reach', 'turn-limit', 'both-goals'];
  const reaches = ['self', 'target', 'nearby', 'friend', 'enemy', 'red', 'blue'];
  const rest = ['deck-reshuffled', 'exited', 'action 2', 'action 3', 'rest given up'];
  const wanted = [...EFFECT_KINDS, 'note', ...GOAL_KINDS, ...endings, ...reaches, ...rest];
  expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
});

test('enemies that it has not found do not make it take a battle for a stalemate', () => {
  const blues = [1, 2, 3, 4].map((n) => unit(`b${n}`, [10 * n, 50]));
  const open = battleWith([unit('r1', [30, 5]), ...blues], { scenario: 'breakthrough' });
  const units = open.units.filter(({ id }) => id !== 'b3' && id !== 'b4');
  const search = new SearchState({ ...open, units }, 'red');
  expect(search.enemy.units).toHaveLength(2);
  expect(search.outcome()).toBeNull();
});
