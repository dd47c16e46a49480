import type { Battle } from '#shared/battle/model';
import { shownUnit } from '#shared/shown-lengths';

/** The referee's battle and the public's, which differ while a unit is hidden. */
const MOST_BATTLES = 2;

/** All that a move depends on. Notes and pins are not among them, so they cost the TV no work of its own. */
const GROUNDS = ['units', 'table', 'rules', 'options', 'side', 'phase', 'turn', 'result', 'tape'] as const;

/** Makes a store of answers about a battle, by key. A drag asks the same few questions many times a second. */
export function keptAnswers<Answer>(most: number): (battle: Battle, key: unknown, work: () => Answer) => Answer {
  let shelves: { battle: Battle; answers: Map<string, Answer> }[] = [];
  return (battle, question, work) => {
    const found = shelves.find((each) => GROUNDS.every((part) => each.battle[part] === battle[part]));
    const shelf = found ?? { battle, answers: new Map<string, Answer>() };
    shelves = [shelf, ...shelves.filter((each) => each !== shelf)].slice(0, MOST_BATTLES);
    const { answers } = shelf;
    // A refusal's words hold lengths.
    const key = JSON.stringify([question, shownUnit()]);
    const answer = answers.get(key) ?? work();
    answers.delete(key);
    answers.set(key, answer);
    for (const oldest of [...answers.keys()].slice(0, -most)) answers.delete(oldest);
    return answer;
  };
}
