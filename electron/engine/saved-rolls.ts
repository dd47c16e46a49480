// Finds a face that its die does not have, which only an edit or damage can have put into a saved game.
import { hasFace, type Die } from '#shared/dice';
import type { Asked } from '#shared/game/asks';
import type { RuleSet } from './rule-set';
import { run } from './run';
import type { Moment } from './timeline';

export type Rolled = readonly [die: Die, face: number];

function askedAgain<State, Command, Event>(
  rules: RuleSet<State, Command, Event>,
  { before, entry }: Moment<State, Command, Event>,
): Asked[] {
  try {
    return run(rules, before, entry.command, () => entry.answers).asked;
  } catch {
    // An entry made under older rules may no longer run. Its events stand.
    return [];
  }
}

/** Where it is in the entry, and what is wrong. Null if every roll is possible. */
export function impossibleRoll<State, Command, Event>(
  rules: RuleSet<State, Command, Event>,
  rollsIn: (event: Event) => Rolled[],
  moment: Moment<State, Command, Event>,
): string | null {
  const { events, answers } = moment.entry;
  const faces: number[] = [];
  for (const [index, event] of events.entries()) {
    for (const [die, face] of rollsIn(event)) {
      faces.push(face);
      if (!hasFace(die, face)) return `events[${index}]: a d${die} has no ${String(face)}`;
    }
  }
  // Running every command again would slow opening, so only one whose answers and events disagree is run.
  const typed = Object.values(answers).filter((answer) => typeof answer === 'number');
  if (typed.length === 0 || typed.sort().join() === faces.sort().join()) return null;
  const dice = askedAgain(rules, moment).flatMap(({ ask }) => (ask.kind === 'roll' ? ask.dice : []));
  const wrong = dice.find(({ key, die }) => key in answers && !hasFace(die, answers[key]));
  return wrong ? `answers.${wrong.key}: a d${wrong.die} has no ${JSON.stringify(answers[wrong.key])}` : null;
}
