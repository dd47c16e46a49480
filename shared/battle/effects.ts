import { parseDie } from '../dice';
import { list, withArticle } from '../words';
import { EFFECT_KINDS, effectRule, isSized } from './effect-table';
import { RED_AND_BLUE, type Factions } from './factions';
import type { Amount, Effect, UnitEffect, Whom } from './model';
import { PRINTED } from './rule-numbers';
import { TYPE_NAMES, UNIT_TYPES } from './terms';

const among = <Word extends string>(words: readonly Word[], text: string | undefined): Word | undefined =>
  words.find((word) => word === text);

function parseWhom(text: string): Whom | null {
  const [word, ...rest] = text.split(' ');
  const fixed = among(['self', 'target', 'nearby'], text);
  if (fixed) return { who: fixed };
  const who = among(['friend', 'enemy', 'red', 'blue'], word);
  if (!who) return null;
  if (rest.length === 0) return { who, types: [...UNIT_TYPES] };
  const letters = rest.join('').toUpperCase().split('/');
  if (!letters.every((letter) => among(UNIT_TYPES, letter))) return null;
  return { who, types: UNIT_TYPES.filter((type) => letters.includes(type)) };
}

function parseNotation(text: string): UnitEffect | null {
  const [what = '', on = '', ...extra] = text.toLowerCase().replace(/\s+/g, ' ').split(' on ');
  const whom = parseWhom(on);
  if (!whom || extra.length > 0) return null;
  const [, word, size = ''] = /^(.+) (\w+)$/.exec(what) ?? [];
  const kind = among(EFFECT_KINDS, what) ?? among(EFFECT_KINDS, word);
  if (!kind) return null;
  if (!isSized(kind)) return kind === what ? { kind, whom } : null;
  const die = parseDie(size);
  if (die) return { kind, amount: { die }, whom };
  return /^\d{1,3}$/.test(size) ? { kind, amount: Number(size), whom } : null;
}

/** Reads `EFFECT on WHOM`. Any other text is kept as a note, and so is an event that needs an attack's target. */
export function parseEffect(written: string, of: 'doubles' | 'event'): Effect {
  const text = written.trim();
  const effect = parseNotation(text);
  const needsTarget = effect?.whom.who === 'target' || effect?.whom.who === 'nearby';
  return effect && (of === 'doubles' || !needsTarget) ? effect : { kind: 'note', text };
}

export function describeWhom(whom: Whom, { red, blue }: Factions): string {
  if (!('types' in whom)) {
    return { self: 'itself', target: 'the target', nearby: `all within ${PRINTED.nearbyCm} cm of the target` }[
      whom.who
    ];
  }
  const owner = { friend: 'a friendly', enemy: 'an enemy', red: withArticle(red.tag), blue: withArticle(blue.tag) };
  const types = whom.types.map((type) => TYPE_NAMES[type]);
  return `${owner[whom.who]} ${types.length === UNIT_TYPES.length ? 'unit' : `${list(types, 'or')} unit`}`;
}

export const formatAmount = (amount: Amount): string => (typeof amount === 'number' ? `${amount}` : `d${amount.die}`);

/** The effect in plain words: "d4 permanent damage to the target". */
export function describeEffect(effect: Effect, factions = RED_AND_BLUE): string {
  if (effect.kind === 'note') return effect.text;
  return effectRule(effect).words(
    describeWhom(effect.whom, factions),
    'amount' in effect ? formatAmount(effect.amount) : '',
  );
}
