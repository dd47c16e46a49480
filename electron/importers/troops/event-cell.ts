// An event written in one cell, such as "King of hearts: ready on self" or "Draft (7): repair 3 on self".
import { readEffect } from '#shared/battle/effect-cells';
import { readCards } from '#shared/troops/notation';
import { asNotation } from '#shared/troops/text';

export interface EventParts {
  name?: string;
  cards: string;
  effect: string;
}

/** What stands between an event's name, cards and effect. */
const DIVIDER = /([:=→()[\]\n]|[-=]>|\s[-–]\s|—)/;
const LONGEST_HEAD = 200;

const trimDividers = (text: string): string => text.replace(/^[\s:=→>)\],–—-]+|[\s:=→([–—-]+$/g, '');

function cardsIn(text: string): string | undefined {
  if (text.length > LONGEST_HEAD) return undefined;
  const read = readCards(asNotation(text));
  return read.ok ? read.value : undefined;
}

/** "Draft: repair 3 on self". A note may hold a colon of its own, so a name is split off only before the notation. */
export function splitName(text: string): { name?: string; effect: string } {
  const [name = '', , ...rest] = text.split(DIVIDER);
  const effect = trimDividers(rest.join('')).replace(/\)$/, '');
  return effect && readEffect(effect, 'event').kind !== 'note' ? { name: name.trim(), effect } : { effect: text };
}

/** Null if no part of the text names cards. */
export function splitEvent(text: string): EventParts | null {
  const pieces = text.split(DIVIDER);
  const first = pieces.slice(0, 5).findIndex((piece) => cardsIn(piece));
  // In "Ace (7): …" the name, too, can be read as a card.
  const at = first === 0 && cardsIn(pieces[2] ?? '') ? 2 : first;
  const cards = cardsIn(pieces[at] ?? '');
  if (cards) {
    const [before, after] = [pieces.slice(0, at), pieces.slice(at + 1)].map((part) => trimDividers(part.join('')));
    if (before && after) return { name: before, cards, effect: after };
    const rest = before || after;
    return rest ? { cards, ...splitName(rest) } : null;
  }
  // "On a king or queen, ready on self".
  const clauses = text.split(',');
  const headOf = (last: number) => cardsIn(clauses.slice(0, last + 1).join(','));
  const last = clauses
    .slice(0, -1)
    .slice(0, 52)
    .findLastIndex((_, index) => headOf(index));
  const head = headOf(last);
  return head ? { cards: head, ...splitName(trimDividers(clauses.slice(last + 1).join(','))) } : null;
}
