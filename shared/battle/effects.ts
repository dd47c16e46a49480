import { parseDie } from '../dice';
import { list } from '../words';
import type { Effect, Whom } from './model';
import { NEARBY_CM, SIDE_NAMES, TYPE_NAMES, UNIT_TYPES } from './terms';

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

function parseNotation(text: string): Exclude<Effect, { kind: 'note' }> | null {
  const [what = '', on = '', ...extra] = text.toLowerCase().replace(/\s+/g, ' ').split(' on ');
  const whom = parseWhom(on);
  if (!whom || extra.length > 0) return null;
  const plain = among(['red token', 'yellow token', 'ready', 'morale'], what);
  if (plain) return { kind: plain, whom };
  const [, word, size = ''] = /^(\w+) (\w+)$/.exec(what) ?? [];
  const kind = among(['damage', 'pierce', 'repair'], word);
  const die = parseDie(size);
  if (kind && die) return { kind, amount: { die }, whom };
  return kind && /^\d{1,3}$/.test(size) ? { kind, amount: Number(size), whom } : null;
}

/** Reads `EFFECT on WHOM`. Any other text is kept as a note, and so is an event that needs an attack's target. */
export function parseEffect(written: string, of: 'doubles' | 'event'): Effect {
  const text = written.trim();
  const effect = parseNotation(text);
  const needsTarget = effect?.whom.who === 'target' || effect?.whom.who === 'nearby';
  return effect && (of === 'doubles' || !needsTarget) ? effect : { kind: 'note', text };
}

export function describeWhom(whom: Whom): string {
  if (!('types' in whom)) {
    return { self: 'itself', target: 'the target', nearby: `all within ${NEARBY_CM} cm of the target` }[whom.who];
  }
  const owner = { friend: 'a friendly', enemy: 'an enemy', red: `a ${SIDE_NAMES.red}`, blue: `a ${SIDE_NAMES.blue}` };
  const types = whom.types.map((type) => TYPE_NAMES[type]);
  return `${owner[whom.who]} ${types.length === UNIT_TYPES.length ? 'unit' : `${list(types, 'or')} unit`}`;
}

/** The effect in plain words: "d4 permanent damage to the target". */
export function describeEffect(effect: Effect): string {
  if (effect.kind === 'note') return effect.text;
  const whom = describeWhom(effect.whom);
  if ('amount' in effect) {
    const size = typeof effect.amount === 'number' ? effect.amount : `d${effect.amount.die}`;
    if (effect.kind === 'repair') return `repairs ${size} permanent damage on ${whom}`;
    return `${size} ${effect.kind === 'pierce' ? 'permanent' : 'temporary'} damage to ${whom}`;
  }
  if (effect.kind === 'ready') return `takes both tokens off ${whom}`;
  return effect.kind === 'morale' ? `a morale test for ${whom}` : `a ${effect.kind} on ${whom}`;
}
