import { damageOf, SIDE_NAMES } from '#shared/battle/terms';
import type { Figure } from '#shared/battle/views';

export const GONE_WORDS = { destroyed: 'Destroyed', exited: 'Left the table' };

export function perilWords({ die, needs }: NonNullable<Figure['peril']>): string {
  return needs === null ? 'no roll can save it' : `needs ${needs}+ on its d${die} to survive`;
}

/** All that a row in a list of forces shows, for a screen reader. */
export function describeFigure(figure: Figure): string {
  const who = `${SIDE_NAMES[figure.side]} ${figure.hidden ? 'hidden' : figure.number}, ${figure.name}`;
  if (figure.status !== 'on-table') return `${who}: ${GONE_WORDS[figure.status].toLowerCase()}`;
  const total = damageOf(figure);
  const facts = [
    total === 0 ? 'no damage' : `${total} damage (${figure.permanent} permanent, ${figure.temporary} temporary)`,
    figure.crippled && 'crippled',
    figure.peril && perilWords(figure.peril),
    figure.yellow && 'yellow token',
    figure.red && 'red token',
  ];
  return `${who}: ${facts.filter(Boolean).join(', ')}`;
}
