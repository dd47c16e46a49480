import { clamp } from '#shared/clamp';
import type { DieAsk } from '#shared/game/asks';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { newTurn } from '#shared/scuffle/checks';
import type { Edits, Resolve } from '#shared/scuffle/commands';
import type { Goal, Scuffle, Step } from '#shared/scuffle/model';
import { harmOf } from '#shared/scuffle/sheets';
import { furthers, isTakenOut, MOST_HEAT, RESPONSE_NAMES, SITUATION_NAMES, strikes } from '#shared/scuffle/terms';
import type { Difficulty, Response, Situation } from '#shared/scuffle/terms';
import type { TurnOutcome, CheckResult } from '#shared/scuffle/views';
import { capitalise, list } from '#shared/words';
import { choose, confirm, roll } from '../../../engine/asking';
import {
  facedOpponent,
  facedThreat,
  findGoal,
  findHero,
  findNamed,
  heroOf,
  nameOf,
  presentHeroes,
  visibleOpponents,
} from './cast';
import { countDown, setProgress } from './goals';
import { setGumption } from './gumption';
import { difficultyOf, givenSteps, resultOf } from './ladder';
import { broken, missing } from './refusals';
import { rollOf } from './round';
import { emit, type Steps } from './steps';

const ALLOWED: Record<Situation, readonly Response[]> = {
  'pinned-down': ['defend'],
  'trading-blows': ['defend', 'counter', 'both'],
  'in-the-clear': ['act'],
};

export function responsesOf(scuffle: Scuffle, hero: string): readonly Response[] {
  const situation = rollOf(scuffle, hero)?.situation;
  return situation ? ALLOWED[situation] : ['check'];
}

/**
 * The next hero's turn, with nothing decided yet. It faces the opponent last faced, or else the first in sight. Only the
 * referee has a hero face a hidden one, since its difficulty goes up on the TV. In a scene nobody waits: a check is
 * called for.
 */
export function nextTurn(scuffle: Scuffle): Resolve | null {
  const checker = findHero(scuffle, scuffle.last?.hero ?? '') ?? presentHeroes(scuffle)[0];
  const hero = scuffle.mode === 'checks' ? checker?.id : scuffle.waiting[0];
  if (hero === undefined) return null;
  const standing = visibleOpponents(scuffle).filter((each) => !isTakenOut(each));
  const opponent = standing.find(({ id }) => id === scuffle.last?.facing?.id) ?? standing[0];
  const facing = opponent ? ({ kind: 'opponent', id: opponent.id } as const) : null;
  return newTurn(hero, facing);
}

function outOfTurn({ mode, waiting }: Scuffle, hero: string, name: string, next: string): Refusal[] {
  if (mode !== 'scuffle' || waiting[0] === hero) return [];
  if (!waiting.includes(hero))
    return [invalidInput('not-your-turn', 'No turn to take', `${name} has no turn left this round.`, [hero])];
  return [
    broken(
      'not-your-turn',
      'printed',
      `${next} is next`,
      `Heroes go from the lowest die up, so ${next} comes before ${name}.`,
      [hero],
    ),
  ];
}

export function checkTurn(scuffle: Scuffle, { hero, response, facing, goal }: Resolve): Refusal[] {
  const opponent = facedOpponent(scuffle, facing);
  const unknown = [
    ...missing(findHero(scuffle, hero), hero),
    ...(facing ? missing(opponent ?? facedThreat(scuffle, facing), facing.id) : []),
    ...(goal ? missing(findGoal(scuffle, goal), goal) : []),
  ];
  if (unknown.length > 0) return unknown;

  const name = nameOf(scuffle, hero);
  const refusals = outOfTurn(scuffle, hero, name, nameOf(scuffle, scuffle.waiting[0] ?? ''));
  const allowed = responsesOf(scuffle, hero);
  if (response && !allowed.includes(response)) {
    const situation = rollOf(scuffle, hero)?.situation;
    const title = situation ? `${name} is ${SITUATION_NAMES[situation]}` : 'This is a single check';
    const text = `That allows only ${list(
      allowed.map((each) => RESPONSE_NAMES[each]),
      'or',
    )}, not ${RESPONSE_NAMES[response]}.`;
    refusals.push(broken('bad-response', 'printed', title, text, [hero, response]));
  }
  if (opponent && isTakenOut(opponent)) {
    refusals.push(
      broken('taken-out', 'ruling', 'Already Taken Out', `${opponent.name} is on 0 Gumption.`, [opponent.id]),
    );
  }
  return refusals;
}

/** The goal that a turn is for. A hero who only defends furthers none. */
export const goalOf = (scuffle: Scuffle, { goal }: Resolve, response: Response | null): Goal | undefined =>
  furthers(response) ? findGoal(scuffle, goal) : undefined;

/** A strike that goes to a goal is spent on something else, which is all that the players know if the goal is secret. */
export const spentOnOf = ({ spentOn, goal }: Resolve): string | null => spentOn ?? (goal ? '' : null);

/** What is at stake in a turn, before its dice. */
export interface Stakes {
  steps: Step[];
  difficulty: Difficulty;
  needed: number;
  harm: (success: boolean) => Pick<TurnOutcome, 'harmTaken' | 'harmDealt'>;
  clocks: (success: boolean) => Pick<TurnOutcome, 'progress' | 'time'>;
}

export function stakesOf(scuffle: Scuffle, command: Resolve, response: Response | null): Stakes {
  const opponent = facedOpponent(scuffle, command.facing);
  const steps = [...givenSteps(opponent, response), ...command.steps];
  const difficulty = difficultyOf(steps);
  const gear = command.steps.map(({ harm }) => harm ?? 0);
  const blow =
    opponent && strikes(response) && spentOnOf(command) === null
      ? Math.max(heroOf(scuffle, command.hero).harm, ...gear)
      : 0;
  const hit = opponent && response !== 'act' && response !== 'check' ? harmOf(opponent) : 0;
  return {
    steps,
    difficulty,
    needed: scuffle.ladder[difficulty],
    harm: (success) => ({ harmTaken: success && response !== 'counter' ? 0 : hit, harmDealt: success ? blow : 0 }),
    clocks: (success) => ({
      progress: success && goalOf(scuffle, command, response) ? 1 : 0,
      // A scene has no rounds, so its time runs with its failures.
      time: !success && scuffle.mode === 'scene' ? 1 : 0,
    }),
  };
}

export const proposalFor = ({ harm, clocks }: Stakes, { success, twist }: CheckResult): TurnOutcome => ({
  ...harm(success),
  ...clocks(success),
  heat: twist === 'snag' ? 1 : 0,
  story: '',
  tag: null,
  offer: null,
});

const nameOfResult = ({ success, twist }: CheckResult): string =>
  `${success ? 'success' : 'failure'}-${twist ?? 'plain'}`;

/** The edits that still hold: the referee's Harm and Heat for one result, and the story for as long as the twist. */
export function standingEdits(edits: Edits, result: CheckResult): Edits {
  const madeFor = nameOfResult(result);
  if ((edits.madeFor ?? madeFor) === madeFor) return { ...edits, madeFor };
  const { story, storyHarm, tag, offer } = edits;
  return edits.madeFor?.endsWith(result.twist ?? 'plain') ? { madeFor, story, storyHarm, tag, offer } : { madeFor };
}

export function edited(proposal: TurnOutcome, edits: Edits): TurnOutcome {
  const { heat = proposal.heat, story = '', tag = null, offer = null, storyHarm, addedHarm } = edits;
  const { progress = proposal.progress, time = proposal.time } = edits;
  const harm = (of: 'harmTaken' | 'harmDealt'): number =>
    Math.max(0, edits[of] ?? proposal[of] + (storyHarm?.[of] ?? 0) + (addedHarm?.[of] ?? 0));
  return { harmTaken: harm('harmTaken'), harmDealt: harm('harmDealt'), heat, progress, time, story, tag, offer };
}

/** Keyed by hero, so that one's dice are never taken for another's. */
export const turnDice = (hero: string): [DieAsk, DieAsk] => [
  { key: `d20-${hero.slice(0, 180)}`, die: 20, label: 'The d20' },
  { key: `d6-${hero.slice(0, 180)}`, die: 6, label: 'The d6' },
];

function freeTagId(scuffle: Scuffle): string {
  let number = 1;
  while (findNamed(scuffle, `tag-${number}`)) number++;
  return `tag-${number}`;
}

export function* takeTurn(scuffle: Scuffle, command: Resolve): Steps<Scuffle> {
  const { facing, modifier } = command;
  const hero = heroOf(scuffle, command.hero);
  const question = { key: 'response', of: 'response', title: `What does ${hero.name} do?` };
  const describe = (id: Response) => ({ id, label: RESPONSE_NAMES[id], detail: '' });
  const response = command.response ?? (yield* choose(question, responsesOf(scuffle, hero.id), describe)) ?? 'check';

  const stakes = stakesOf(scuffle, command, response);
  const { steps, difficulty, needed } = stakes;
  const [d20, d6] = yield* roll(
    `${hero.name}’s roll`,
    `${capitalise(difficulty)}: needs ${needed}.`,
    turnDice(hero.id),
  );
  const result = resultOf(d20, d6, modifier, needed);
  // The key names the result, so that a retyped die which changes it is confirmed afresh.
  yield* confirm(`confirm-${nameOfResult(result)}`, 'Confirm the outcome');

  const { success, twist } = result;
  const opponent = facedOpponent(scuffle, facing);
  const edits = standingEdits(command.edits, result);
  const { harmTaken, heat, time, story, tag, ...outcome } = edited(proposalFor(stakes, result), edits);
  const harmDealt = opponent ? outcome.harmDealt : 0;
  const spentOn = strikes(response) ? spentOnOf(command) : null;
  const goal = goalOf(scuffle, command, response);
  const towards = goal && { goal: goal.id, progress: Math.min(outcome.progress, goal.size - goal.filled) };
  const attempt = { hero: hero.id, response, facing, spentOn, steps, difficulty, needed, d20, d6, modifier };
  const turn = { ...attempt, success, twist, story, harmTaken, harmDealt, ...(towards && { towards }) };
  let after = yield* emit({ is: 'turn-taken', turn });

  // An exchange is simultaneous: a hero who falls still lands the counterattack.
  after = yield* setGumption(after, { who: hero.id, gumption: hero.gumption - harmTaken, reason: '' });
  if (opponent)
    after = yield* setGumption(after, { who: opponent.id, gumption: opponent.gumption - harmDealt, reason: '' });
  if (goal) after = yield* setProgress(after, goal.id, goal.filled + outcome.progress);
  after = yield* countDown(after, time);
  const hotter = clamp(scuffle.heat + heat, 0, MOST_HEAT);
  if (hotter !== scuffle.heat) after = yield* emit({ is: 'changed', change: { do: 'set-heat', heat: hotter } });
  if (!twist || !tag) return after;
  return yield* emit({ is: 'changed', change: { do: 'add-tag', tag: { id: freeTagId(after), name: tag, twist } } });
}
