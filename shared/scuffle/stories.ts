import { LONGEST_NAME } from '../names';
import { capitalise } from '../words';
import type { Edits } from './commands';
import type { TurnPlan } from './views';

type Rolled = NonNullable<TurnPlan['rolled']>;

/** The name under which a Snag or Benefit would stay on the scene. */
export const tagFor = (text: string, { prompts, result }: Rolled): string =>
  prompts.find((prompt) => prompt.story === text)?.tag ??
  (text.slice(0, LONGEST_NAME) || capitalise(result.twist ?? ''));

/** Takes a story, with any Harm that its prompt adds in place of what the last one added. */
export function telling(text: string, now: Rolled): Edits {
  const { harmTaken, harmDealt } = now.prompts.find((prompt) => prompt.story === text) ?? {};
  return { story: text, storyHarm: { harmTaken, harmDealt }, offer: null, tag: now.outcome.tag && tagFor(text, now) };
}
