import type { Battle } from '#shared/battle/model';
import { keepLatest } from '#shared/latest';
import { shownUnit } from '#shared/shown-lengths';

/** The referee's battle and the public's, which differ while a unit is hidden. */
const MOST_BATTLES = 2;

/** All that a move depends on. Notes and pins are not among them, so they cost the TV no work of its own. */
const DEPENDENCIES = ['units', 'table', 'rules', 'options', 'side', 'phase', 'turn', 'result', 'tape'] as const;

/** Makes a store of answers about a battle, by key. A drag asks the same few questions many times a second. */
export function keptAnswers<Answer>(most: number): (battle: Battle, key: unknown, work: () => Answer) => Answer {
  let stores: { battle: Battle; answers: Map<string, Answer> }[] = [];
  return (battle, question, work) => {
    const found = stores.find((each) => DEPENDENCIES.every((part) => each.battle[part] === battle[part]));
    const store = found ?? { battle, answers: new Map<string, Answer>() };
    stores = [store, ...stores.filter((each) => each !== store)].slice(0, MOST_BATTLES);
    const { answers } = store;
    // A refusal's words hold lengths.
    const key = JSON.stringify([question, shownUnit()]);
    const answer = answers.get(key) ?? work();
    keepLatest(answers, key, answer, most);
    return answer;
  };
}
