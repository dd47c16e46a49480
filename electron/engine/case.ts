import type { Answers, Ask } from '#shared/game/asks';
import type { Refusal } from '#shared/game/refusal';
import { faultOf, keysOf } from './answers';
import type { RuleSet } from './rule-set';
import { run } from './run';

/** What a step of a rule case gives in place of the table: dice in the order needed, and other answers by key. */
export interface Given {
  dice: readonly unknown[];
  answers: Answers;
}

export interface Played<State> {
  state: State;
  refusal: Refusal | null;
}

/** Plays a command and its sequels, with everything given beforehand. If anything is refused or missing, nothing changes. */
export function playGiven<State, Command, Event>(
  rules: RuleSet<State, Command, Event>,
  state: State,
  command: Command,
  given: Given,
  sequelOf: (state: State) => Command | null = () => null,
): Played<State> {
  const [refusal] = rules.check(state, command);
  if (refusal) return { state, refusal };
  const dice = [...given.dice];
  let offered: Answers = {};
  const answer = (ask: Ask): Answers => {
    if (ask.kind === 'confirm') return { [ask.key]: true };
    offered = ask.kind === 'roll' ? Object.fromEntries(keysOf(ask).map((key) => [key, dice.shift()])) : given.answers;
    return offered;
  };
  let played = run(rules, state, command, answer);
  for (let next; !played.open && (next = sequelOf(played.state));) played = run(rules, played.state, next, answer);
  const { open, state: after } = played;
  if (!open) return { state: after, refusal: null };
  return { state, refusal: keysOf(open).flatMap((key) => faultOf(open, key, offered[key]) ?? [])[0] ?? null };
}

/** One line of a case's outcome, in the terms of docs/dev/cases.md. */
export interface StepReport {
  refusal: string | null;
  state: unknown;
}
