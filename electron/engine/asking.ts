import type { Card } from '#shared/cards';
import type { Answers, CardAnswer, DieAsk, Option } from '#shared/game/asks';
import type { Resolution } from './rule-set';

// The engine resumes a rule only with answers that fit its ask, which is what makes these casts safe.

/** Makes a rule set's `emit`, which records an event and gives back the state after it: the one to read from then on. */
export const emitter = <State, Event>() =>
  function* emit(event: Event): Resolution<Event, State> {
    return (yield { event }) as State;
  };

/** Runs the steps, marking what they ask as being about one thing, unless an ask says otherwise. */
export function* concerning<Event>(about: string, steps: Resolution<Event>): Resolution<Event> {
  let step = steps.next();
  while (!step.done) step = steps.next(yield 'ask' in step.value ? { ask: { about, ...step.value.ask } } : step.value);
}

/** Runs the steps, and adds each of their events to a list. */
export function* recording<Event, T>(events: Event[], steps: Resolution<Event, T>): Resolution<Event, T> {
  let step = steps.next();
  while (!step.done) {
    if ('event' in step.value) events.push(step.value.event);
    step = steps.next(yield step.value);
  }
  return step.value;
}

/** Runs steps that one command takes several times, with a prefix that keeps each time's keys apart. */
export function* keyedBy<Event>(prefix: string, steps: Resolution<Event>): Resolution<Event> {
  let step = steps.next();
  while (!step.done) {
    if ('event' in step.value) {
      step = steps.next(yield step.value);
      continue;
    }
    const { ask } = step.value;
    const keyed =
      ask.kind === 'roll'
        ? { ...ask, dice: ask.dice.map((die) => ({ ...die, key: prefix + die.key })) }
        : { ...ask, key: prefix + ask.key };
    const answers = Object.entries((yield { ask: keyed }) as Answers);
    step = steps.next(Object.fromEntries(answers.map(([key, answer]) => [key.slice(prefix.length), answer])));
  }
}

/** Waits for the referee to confirm. Nothing after it happens until then. */
export function* confirm(key: string, title: string): Resolution<never> {
  yield { ask: { kind: 'confirm', key, title } };
}

/** Asks for dice, and gives their faces in the same order. */
export function* roll<const Dice extends readonly DieAsk[]>(
  title: string,
  detail: string,
  dice: Dice,
): Resolution<never, { -readonly [Index in keyof Dice]: number }> {
  const answers = (yield { ask: { kind: 'roll', title, detail, dice: [...dice] } }) as Answers;
  return dice.map(({ key }) => answers[key]) as { -readonly [Index in keyof Dice]: number };
}

export function* drawCard(title: string, drawn: readonly Card[]): Resolution<never, CardAnswer> {
  const answers = (yield { ask: { kind: 'card', key: 'card', title, drawn } }) as Answers;
  return answers.card as CardAnswer;
}

/** Asks for one of the candidates, unless there is no choice to make. */
export function* choose<T>(
  question: { key: string; title: string; of: string; about?: string },
  candidates: readonly T[],
  describe: (candidate: T) => Option,
): Resolution<never, T | undefined> {
  if (candidates.length < 2) return candidates[0];
  const options = candidates.map(describe);
  const answers = (yield { ask: { kind: 'choice', ...question, options } }) as Answers;
  return candidates[options.findIndex((option) => option.id === answers[question.key])];
}
