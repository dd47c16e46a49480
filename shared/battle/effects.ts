import { parseDie } from '../dice';
import { shownLength } from '../shown-lengths';
import { withArticle } from '../words';
import { EFFECT_KINDS, effectRule, isSized, TABLE_EFFECT_KINDS } from './effect-table';
import { RED_AND_BLUE, type Factions } from './factions';
import type { Amount, Effect, RuleEffect, UnitEffect, Whom } from './model';
import { PRINTED } from './rule-numbers';
import { SIDES } from './terms';
import { parseTypes, unitOfTypes } from './unit-types';

const among = <Word extends string>(words: readonly Word[], text: string | undefined): Word | undefined =>
  words.find((word) => word === text);

/** Whose effect it is, which settles whom it can reach. */
export type EffectSource = 'doubles' | 'event' | 'rule';

const CHOSEN = ['friend', 'enemy', 'red', 'blue'] as const;

const REACHES: Record<EffectSource, readonly Whom['who'][]> = {
  doubles: ['self', 'target', 'nearby', ...CHOSEN],
  event: ['self', 'all in', 'every', ...CHOSEN],
  rule: ['entering', 'all in', 'every', ...CHOSEN],
};

export type ChosenWhom = Extract<Whom, { who: (typeof CHOSEN)[number] }>;

/** Whether it is one unit, which the player whose turn it is chooses. */
export const isChosen = (whom: Whom): whom is ChosenWhom => 'types' in whom && whom.who !== 'every';

function parseWhom(written: string): Whom | null {
  const area = /^all in (.{1,200})$/i.exec(written)?.[1];
  if (area) return { who: 'all in', area };
  const text = written.toLowerCase();
  const fixed = among(['self', 'target', 'nearby', 'entering'], text);
  if (fixed) return { who: fixed };
  const [, every, word, letters = ''] = /^(every )?(\w+)( .+)?$/.exec(text) ?? [];
  const [who, side, types] = [among(CHOSEN, word), among(SIDES, word), parseTypes(letters)];
  if (every) return side && types ? { who: 'every', side, types } : null;
  return who && types ? { who, types } : null;
}

function parseNotation(text: string): UnitEffect | null {
  const [, first = '', on = ''] = /^(.+?) on (.+)$/i.exec(text.replace(/\s+/g, ' ')) ?? [];
  const [what, whom] = [first.toLowerCase(), parseWhom(on)];
  if (!whom) return null;
  const [, word, size = ''] = /^(.+) (\w+)$/.exec(what) ?? [];
  const kind = among(EFFECT_KINDS, what) ?? among(EFFECT_KINDS, word);
  if (!kind) return null;
  if (!isSized(kind)) return kind === what ? { kind, whom } : null;
  const die = parseDie(size);
  if (die) return { kind, amount: { die }, whom };
  return /^\d{1,3}$/.test(size) ? { kind, amount: Number(size), whom } : null;
}

/** Reads `EFFECT on WHOM`. Any other text is kept as a note, and so is a WHOM that its source cannot reach. */
export function parseEffect(written: string, of: EffectSource): Effect {
  const text = written.trim();
  const effect = parseNotation(text);
  return effect && REACHES[of].includes(effect.whom.who) ? effect : { kind: 'note', text };
}

/** As `parseEffect`, with the effects that only a scenario rule may have. */
export function parseRuleEffect(written: string): RuleEffect {
  const [, word, what] = /^(\w+)\s+(.+)$/s.exec(written.trim()) ?? [];
  const kind = among(TABLE_EFFECT_KINDS, word?.toLowerCase());
  return kind && what ? { kind, what } : parseEffect(written, 'rule');
}

export function describeWhom(whom: Whom, factions: Factions): string {
  const { red, blue } = factions;
  if (whom.who === 'all in') return `all in ${whom.area}`;
  if (whom.who === 'every') return `every ${factions[whom.side].tag} ${unitOfTypes(whom.types)}`;
  if (!('types' in whom)) {
    const nearby = `all within ${shownLength(PRINTED.nearbyCm)} of the target`;
    return { self: 'itself', target: 'the target', nearby, entering: 'that unit' }[whom.who];
  }
  const owner = { friend: 'a friendly', enemy: 'an enemy', red: withArticle(red.tag), blue: withArticle(blue.tag) };
  return `${owner[whom.who]} ${unitOfTypes(whom.types)}`;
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
