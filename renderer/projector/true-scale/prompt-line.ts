import type { ActionChoices, Prompt } from '#shared/battle/prompts';
import type { AttackOdds } from '#shared/battle/views';
import { percent } from '#shared/words';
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

const oddsLine = ({ average, crippled, destroyed }: AttackOdds): string =>
  `Average ${average.toFixed(1)}, crippled ${percent(crippled)}, destroyed ${percent(destroyed)}`;

/** What the players are asked, in one line. Null where the headline says as much. */
export function promptLine(prompt: Prompt | null | undefined, odds: AttackOdds | null = null): string | null {
  if (!prompt || prompt.kind === 'card') return null;
  if (prompt.kind === 'action') return actionsIn(prompt.choices).join(' · ');
  if (prompt.kind === 'roll') return odds ? `${prompt.words} · ${oddsLine(odds)}` : prompt.words;
  const options = prompt.options.map(({ key, label }) => (key ? `${key.toUpperCase()}: ${label}` : label));
  return [prompt.question, ...options].join(' · ');
}
