import { OUTLOOK_NAMES, OUTLOOK_ROLLS } from '#shared/scuffle/terms';
import type { ScufflePublicView } from '#shared/scuffle/views';
import { OUTLOOK_COLOURS } from '../../ui/scuffle/situations';
import { cardsOf } from './cards';

/** What is announced while nobody is up. */
export function headlineOf({ title, scene, opponents, round, outlook, rolling }: ScufflePublicView): {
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
  if (scene?.speech) {
    const { name, words } = scene.speech;
    return words ? { text: words, note: name, fill: 'var(--paper)' } : { text: name, note: 'is speaking' };
  }
  const unmasked = cardsOf(opponents).find(({ was }) => was !== null);
  if (unmasked?.was) return { text: `${unmasked.name}!`, note: `So much for “${unmasked.was}”`, fill: 'var(--pinned)' };
  return { text: round ? 'How’s It Lookin’?' : title || 'Get ready!' };
}
