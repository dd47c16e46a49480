import type { Answers, Ask, Asked } from '#shared/game/asks';
import { fitting, keysOf } from './answers';
import type { RuleSet } from './rule-set';

export interface Run<State, Event> {
  /** The state after the events, which count only once `open` is null. */
  state: State;
  events: Event[];
  asked: Asked[];
  /** The ask that stopped the command for want of an answer. */
  open: Ask | null;
}

/** Resolves a command for as long as `answer` has what it asks for. The one path for typed dice, the app's and a case's. */
export function run<State, Command, Event>(
  rules: RuleSet<State, Command, Event>,
  start: State,
  command: Command,
  answer: (ask: Ask, state: State) => Answers,
): Run<State, Event> {
  const progress: Run<State, Event> = { state: start, events: [], asked: [], open: null };
  const resolution = rules.resolve(start, command);
  let step = resolution.next();
  while (!step.done) {
    if ('event' in step.value) {
      progress.events.push(step.value.event);
      progress.state = rules.apply(progress.state, step.value.event);
      step = resolution.next(progress.state);
    } else {
      const { ask } = step.value;
      const answers = fitting(ask, answer(ask, progress.state));
      progress.asked.push({ ask, answers });
      if (!keysOf(ask).every((key) => key in answers)) return { ...progress, open: ask };
      step = resolution.next(answers);
    }
  }
  return progress;
}

export function answersIn(asked: readonly Asked[]): Answers {
  const all = {};
  for (const { answers } of asked) Object.assign(all, answers);
  return all;
}
