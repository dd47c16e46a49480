import type { ActionChoices, Prompt } from '#shared/battle/prompts';
import { numberList } from '../battle/numbers';

function actionsIn({ move, attack, clearYellow, clearRed }: ActionChoices): string[] {
  const targets = attack.map(({ target }) => target);
  return [
    move.length > 0 && `Move ${numberList(move, 'or')}`,
    targets.length > 0 && `Attack enemy ${numberList(targets, 'or')}`,
    clearYellow !== null && 'Clear yellows',
    clearRed.length > 0 && 'Clear a red',
    'Pass',
  ].filter((action) => action !== false);
}

/** What the players are asked, in one line. Null where the headline says as much. */
export function promptLine(prompt: Prompt | null | undefined): string | null {
  if (!prompt || prompt.kind === 'card') return null;
  if (prompt.kind === 'action') return actionsIn(prompt.choices).join(' · ');
  if (prompt.kind === 'roll') return prompt.words;
  const options = prompt.options.map(({ key, label }) => (key ? `${key.toUpperCase()}: ${label}` : label));
  return [prompt.question, ...options].join(' · ');
}
