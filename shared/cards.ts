export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const SUIT_NAMES: Record<Suit, string> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

export const rankOf = (card: Card): Rank => card.slice(0, -1) as Rank;
export const suitOf = (card: Card): Suit => card.slice(-1) as Suit;
export const isRed = (card: Card): boolean => suitOf(card) === 'H' || suitOf(card) === 'D';

/** "queen of spades". */
export const cardName = (card: Card): string =>
  `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;

/** Reads "QS", "10h" or "TH". */
export function parseCard(text: string): Card | null {
  const written = text.trim().toUpperCase().replace(/^T/, '10');
  return DECK.find((card) => card === written) ?? null;
}

function cardsNamed(word: string): Card[] {
  const name = word.trim().toLowerCase();
  const exact = parseCard(name);
  return DECK.filter(
    (card) =>
      card === exact ||
      name === rankOf(card).toLowerCase() ||
      name === SUIT_NAMES[suitOf(card)] ||
      name === (isRed(card) ? 'red' : 'black') ||
      (name === 'faces' && 'JQK'.includes(rankOf(card))),
  );
}

/** The cards that a trigger such as "hearts" or "faces, 2C" stands for, or null if a part of it names none. */
export function parseTrigger(text: string): Card[] | null {
  const parts = text.split(',').map(cardsNamed);
  return parts.some((cards) => cards.length === 0) ? null : [...new Set(parts.flat())];
}
