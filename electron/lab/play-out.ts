import type { BattleCommand } from '#shared/battle/commands';
import { MOST_SIMULATED_TURNS, type Level } from '#shared/battle/computer';
import type { BattleEvent } from '#shared/battle/events';
import type { Battle, Outcome } from '#shared/battle/model';
import { SIDES, type Side } from '#shared/battle/terms';
import { nextPlacing } from '#shared/battle/terrain/placing';
import { DECK } from '#shared/cards';
import type { Answers, Ask } from '#shared/game/asks';
import { answersIn, run } from '../engine/run';
import { hasHidden } from '../games/battle/rules/hidden';
import { battleRules } from '../games/battle/rules/rules';
import { seededRng, oneOf, seedFor, type Rng } from '../bot/rng';
import { actionFor, choose, setUp } from '../bot/player';
import type { Styles } from './variation';

/** A command that has been committed, with all that is needed to play it again. */
export interface PlayedStep {
  command: BattleCommand;
  answers: Answers;
  events: BattleEvent[];
  before: Battle;
}

export interface PlayedOut {
  outcome: Outcome;
  /** How many turns were begun, counting each side's, from the state that was given. */
  turns: number;
  /** The last state. It has no result if the game was drawn for its length. */
  battle: Battle;
}

const DICE = 0;
const CARDS = 1;
const PLAYERS = 2;

function byRng(ask: Ask, dice: Rng, cards: Rng): Answers {
  const answers: Record<string, unknown> = {};
  if (ask.kind === 'roll') for (const { key, die } of ask.dice) answers[key] = 1 + Math.floor(dice() * die);
  if (ask.kind === 'card') {
    let card = oneOf(DECK, cards);
    while (card && ask.drawn.includes(card) && ask.drawn.length < DECK.length) card = oneOf(DECK, cards);
    answers[ask.key] = { card };
  }
  return answers;
}

/** Plays a battle from any state to its end, by the real rules. One seed gives one game. */
export function playOut(
  start: Battle,
  levels: Record<Side, Level>,
  seed: number,
  observe?: (step: PlayedStep) => void,
  styles?: Styles,
): PlayedOut {
  if (start.tape)
    throw new Error('The computer cannot play a tape-measure battle: it does not know where units stand.');
  const dice = seededRng(seedFor(seed, DICE));
  const cards = seededRng(seedFor(seed, CARDS));
  const playersSeed = seedFor(seed, PLAYERS);
  let decisions = 0;
  const nextSeed = (): number => seedFor(playersSeed, decisions++);
  const answer = (ask: Ask, state: Battle): Answers =>
    ask.kind === 'choice' ? choose(state, state.side, ask, levels[state.side], nextSeed()) : byRng(ask, dice, cards);

  // A simulated game must end by its own rules, even if the referee has set a result aside.
  let battle = start.setAside || start.overtime ? { ...start, setAside: undefined, overtime: false } : start;
  const commit = (command: BattleCommand, checked = false): void => {
    const before = battle;
    const refusal = checked ? undefined : battleRules.check(before, command)[0];
    if (refusal) throw new Error(`${refusal.title}. ${refusal.text}`);
    const { state, events, asked, open } = run(battleRules, before, command, answer);
    if (open) throw new Error(`The computer has no answer to "${open.title}".`);
    battle = state;
    observe?.({ command, answers: answersIn(asked), events, before });
  };

  if (battle.phase === 'set-up') {
    const prepare = (side: Side): void => {
      for (const { command } of setUp(battle, side, levels[side], nextSeed())) commit(command);
    };
    for (let next = nextPlacing(battle); next; next = nextPlacing(battle)) prepare(next.side);
    for (const side of SIDES) prepare(side);
    commit({ do: 'begin' });
  }
  const first = Math.max(1, start.turn);
  let last = first - 1;
  const finalTurn = Math.max(first + MOST_SIMULATED_TURNS - 1, start.rules.turnLimit ?? 0);
  while (!battle.result && battle.turn <= finalTurn) {
    last = battle.turn;
    const prompted = battleRules.prompt(battle);
    if (prompted) commit(prompted);
    else {
      const { opening, command } = actionFor(
        battle,
        battle.side,
        levels[battle.side],
        nextSeed(),
        styles?.[battle.side],
      );
      if (opening) for (const door of opening) commit(door);
      // In a double-blind battle it thinks again once it has seen what is behind a door.
      if (opening?.length && battle.options.doubleBlind) continue;
      // A player puts its action through `check` itself, on the battle as it knows it.
      commit(command, !hasHidden(battle) && !battle.options.doubleBlind);
    }
  }
  return { outcome: battle.result?.outcome ?? 'draw', turns: Math.max(0, last - first + 1), battle };
}
