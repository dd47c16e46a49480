import { unitTag } from '#shared/battle/factions';
import { damageOf } from '#shared/battle/terms';
import type { Figure } from '#shared/battle/views';
import { factions } from './factions.svelte';

export const GONE_WORDS = { destroyed: 'Destroyed', exited: 'Left the table', reserve: 'In reserve' };

export function perilWords({ die, needs }: NonNullable<Figure['peril']>): string {
  return needs === null ? 'no roll can save it' : `needs ${needs}+ on its d${die} to survive`;
}

/** All that a row in a list of forces shows, for a screen reader. */
export function describeFigure(figure: Figure): string {
  const who = `${unitTag(factions[figure.side], figure.hidden ? 0 : figure.number)}, ${figure.name}`;
  if (figure.status !== 'on-table') return `${who}: ${GONE_WORDS[figure.status].toLowerCase()}`;
  const total = damageOf(figure);
  const facts = [
    total === 0 ? 'no damage' : `${total} damage (${figure.permanent} permanent, ${figure.temporary} temporary)`,
    figure.veteran && 'veteran',
    figure.crippled && 'crippled',
    figure.peril && perilWords(figure.peril),
    figure.yellow && 'yellow token',
    figure.red && 'red token',
  ];
  return `${who}: ${facts.filter(Boolean).join(', ')}`;
}
