// Effects and triggers as a spreadsheet's cell holds them.
import { DECK, parseCard, parseTrigger, rankOf, RANKS, SUIT_NAMES, suitOf, SUITS, type Card } from '../cards';
import { list } from '../words';
import { formatAmount, parseEffect, type EffectSource } from './effects';
import type { CardEvent, Effect, Whom } from './model';
import { SIDE_NAMES, UNIT_TYPES } from './terms';

function formatWhom(whom: Whom): string {
  if (whom.who === 'all in') return `all in ${whom.area}`;
  const named = whom.who === 'red' || whom.who === 'blue' ? SIDE_NAMES[whom.who] : whom.who;
  const who = whom.who === 'every' ? `every ${SIDE_NAMES[whom.side]}` : named;
  return 'types' in whom && whom.types.length < UNIT_TYPES.length ? `${who} ${whom.types.join('/')}` : who;
}

/** In the notation: "pierce d4 on target". */
export function formatEffect(effect: Effect): string {
  if (effect.kind === 'note') return effect.text;
  if (!('amount' in effect)) return `${effect.kind} on ${formatWhom(effect.whom)}`;
  return `${effect.kind} ${formatAmount(effect.amount)} on ${formatWhom(effect.whom)}`;
}

/** As `parseEffect`, but the notation may end in a full stop. */
export function readEffect(text: string, of: EffectSource): Effect {
  const effect = parseEffect(text.trim().replace(/\.$/, ''), of);
  return effect.kind === 'note' ? { kind: 'note', text: text.trim() } : effect;
}

/** The largest first, so that a trigger is short. */
const GROUPS = ['red', 'black', ...SUITS.map((suit) => SUIT_NAMES[suit]), 'faces', ...RANKS, ...DECK];

/** A trigger that stands for exactly these cards. */
export function triggerFor(chosen: readonly Card[]): Pick<CardEvent, 'trigger' | 'cards'> {
  const named: string[] = [];
  const covered = new Set<Card>();
  for (const group of GROUPS) {
    const cards = parseTrigger(group) ?? [];
    if (!cards.every((card) => chosen.includes(card)) || cards.every((card) => covered.has(card))) continue;
    named.push(group);
    for (const card of cards) covered.add(card);
  }
  return { trigger: named.join(','), cards: [...covered] };
}

const SUIT_SIGNS = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** For reading: "hearts, any 7 or J♠". */
export function describeTrigger(trigger: string): string {
  const parts = trigger.split(',').map((written) => {
    const [part, card] = [written.trim(), parseCard(written)];
    if (card) return `${rankOf(card)}${SUIT_SIGNS[suitOf(card)]}`;
    return RANKS.some((rank) => rank === part.toUpperCase()) ? `any ${part.toUpperCase()}` : part;
  });
  return list(parts, 'or');
}
