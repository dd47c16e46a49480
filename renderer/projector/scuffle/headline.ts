import { OUTLOOK_NAMES, OUTLOOK_ROLLS } from '#shared/scuffle/terms';
import type { ScufflePublicView } from '#shared/scuffle/views';
import { OUTLOOK_COLOURS } from '../../ui/scuffle/situations';

/** What is announced while nobody is up. */
export function headlineOf({ title, round, outlook, rolling }: ScufflePublicView): {
  text: string;
  note?: string;
  fill?: string;
} {
  if (rolling && outlook) {
    return {
      text: `${OUTLOOK_NAMES[outlook]}!`,
      note: `Roll ${OUTLOOK_ROLLS[outlook]}`,
      fill: OUTLOOK_COLOURS[outlook],
    };
  }
  return { text: round ? 'How’s It Lookin’?' : title || 'Get ready!' };
}
