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
const MOST_PIECES = 52;

const isNotation = (effect: string): boolean => readEffect(effect, 'event').kind !== 'note';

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
  return effect && isNotation(effect) ? { name: name.trim(), effect } : { effect: text };
}

/** "On a king or queen, ready on self", or with a name in the first clause. */
function splitClauses(text: string): EventParts | null {
  const clauses = text.split(/(?<=[,;]|\. )/);
  const from = cardsIn(clauses[0]?.replace(/\. $/, '') ?? '') ? 0 : 1;
  const headOf = (last: number) =>
    cardsIn(
      clauses
        .slice(from, last + 1)
        .join('')
        .replace(/\. $/, ''),
    );
  const last = clauses
    .slice(0, -1)
    .slice(0, MOST_PIECES)
    .findLastIndex((_, index) => headOf(index));
  const cards = headOf(last);
  if (!cards) return null;
  const rest = trimDividers(clauses.slice(last + 1).join(''));
  if (from === 0) return { cards, ...splitName(rest) };
  // Prose has commas too, so a name is split off only before the notation.
  return isNotation(rest) ? { name: clauses[0]?.replace(/[,;. ]+$/, ''), cards, effect: rest } : null;
}

/** "K♥ ready on self". With nothing between them, the effect must be in the notation. */
function splitWords(text: string): EventParts | null {
  const words = text.split(' ');
  for (let at = Math.min(words.length - 1, MOST_PIECES); at > 0; at--) {
    const [head, effect] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    // In "A red token on target" and "2 red…" the first word is no card.
    const cards = /^(a|\d+)$/i.test(head) ? undefined : cardsIn(head);
    if (cards && isNotation(effect)) return { cards, effect };
  }
  return null;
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
  return splitClauses(text) ?? splitWords(text);
}
