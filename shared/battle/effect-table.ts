// Every effect, on units or on the table. The schema, the notation, the pickers, the reference sheet, the rules, the odds and
// the computer all read this table, so a new effect is one more entry.
import type { Die } from '../dice';
import { damageOf, hasToken, type UnitState } from './terms';

/** Damage to add, or with a minus to take off, and tokens to put on or take off. */
export type UnitChange = Partial<UnitState>;

/** What the computer can tell an entry about one unit, in points of damage. */
interface Appraisal {
  unit: UnitState;
  /** The mean worth of the damage that this effect adds or takes off. */
  ofDamage: () => number;
  /** The worth of the unit's next action. */
  ofAction: () => number;
}

export interface EffectRule {
  /** Whether its name is followed by N, a number or a die. */
  sized: boolean;
  /** Its name in the picker. */
  label: string;
  /** Its line on the reference sheet. */
  meaning: string;
  words: (whom: string, size: string) => string;
  /** It reaches only the units that have this. Without it, it reaches any. */
  needs?: { words: string; test: (unit: UnitState) => boolean };
  /** Set if a unit that passes a morale test is spared. N is then this die, which is rolled only if one fails. */
  ifMoraleFails?: { die: Die; words: (whom: string) => string };
  /** What it does to each unit that it reaches. */
  change: (n: number, unit: UnitState) => UnitChange;
  /** How much worse off the computer finds the unit for it. */
  harm: (appraisal: Appraisal) => number;
}

/** By the name that the notation gives each. */
export const EFFECTS = {
  damage: {
    sized: true,
    label: 'Temporary damage',
    meaning: 'N temporary damage',
    words: (whom, size) => `${size} temporary damage to ${whom}`,
    change: (n) => ({ temporary: n }),
    harm: ({ ofDamage }) => ofDamage(),
  },
  pierce: {
    sized: true,
    label: 'Permanent damage',
    meaning: 'N permanent damage',
    words: (whom, size) => `${size} permanent damage to ${whom}`,
    change: (n) => ({ permanent: n }),
    harm: ({ ofDamage }) => ofDamage(),
  },
  repair: {
    sized: true,
    label: 'Repair',
    meaning: 'takes off up to N permanent damage',
    words: (whom, size) => `repairs ${size} permanent damage on ${whom}`,
    needs: { words: 'permanent damage', test: ({ permanent }) => permanent > 0 },
    change: (n, { permanent }) => ({ permanent: -Math.min(n, permanent) }),
    harm: ({ ofDamage }) => ofDamage(),
  },
  'red token': {
    sized: false,
    label: 'Red token',
    meaning: 'gives the unit that token',
    words: (whom) => `a red token on ${whom}`,
    needs: { words: 'no red token', test: ({ red }) => !red },
    change: () => ({ red: true }),
    harm: ({ unit, ofAction }) => ofAction() * (unit.yellow ? 1 : 1.5),
  },
  'yellow token': {
    sized: false,
    label: 'Yellow token',
    meaning: 'gives the unit that token',
    words: (whom) => `a yellow token on ${whom}`,
    needs: { words: 'no yellow token', test: ({ yellow }) => !yellow },
    change: () => ({ yellow: true }),
    harm: ({ unit, ofAction }) => ofAction() / (unit.red ? 4 : 1),
  },
  ready: {
    sized: false,
    label: 'Take both tokens off',
    meaning: 'takes both tokens off',
    words: (whom) => `takes both tokens off ${whom}`,
    needs: { words: 'a token', test: hasToken },
    change: () => ({ yellow: false, red: false }),
    harm: ({ unit, ofAction }) => -ofAction() * (unit.red ? 1.5 : 1),
  },
  morale: {
    sized: false,
    label: 'Morale test',
    meaning: 'roll 2d6: below the unit’s damage, it takes d6 temporary damage',
    words: (whom) => `a morale test for ${whom}`,
    needs: { words: 'damage', test: (unit) => damageOf(unit) > 0 },
    ifMoraleFails: { die: 6, words: (whom) => `d6 temporary damage to ${whom}` },
    change: (n) => ({ temporary: n }),
    harm: ({ ofDamage }) => ofDamage(),
  },
} satisfies Record<string, EffectRule>;

/** A morale test is two of these. */
export const MORALE_DIE = 6;

export const failsMorale = (total: number, unit: UnitState): boolean => total < damageOf(unit);

export type EffectKind = keyof typeof EFFECTS;
export type SizedKind = {
  [Kind in EffectKind]: (typeof EFFECTS)[Kind]['sized'] extends true ? Kind : never;
}[EffectKind];

export const EFFECT_KINDS = Object.keys(EFFECTS) as EffectKind[];

export const effectRule = ({ kind }: { kind: EffectKind }): EffectRule => EFFECTS[kind];

export const isSized = (kind: EffectKind): kind is SizedKind => EFFECTS[kind].sized;

interface TableEffectRule {
  /** What follows its name in the notation. */
  takes: 'group' | 'text' | 'door' | 'area' | 'piece' | 'flag';
  /** Its name in the picker. */
  label: string;
  words: (what: string) => string;
}

/** The further effects that a scenario rule may have, by the name that the notation gives each. */
export const TABLE_EFFECTS = {
  arrive: { takes: 'group', label: 'Bring on reserves', words: (group) => `bring on ${group}` },
  announce: { takes: 'text', label: 'Announce on the TV', words: (text) => `announce “${text}”` },
  open: { takes: 'door', label: 'Open a door', words: (door) => `open ${door}` },
  close: { takes: 'door', label: 'Close a door', words: (door) => `close ${door}` },
  reveal: { takes: 'area', label: 'Reveal an area', words: (area) => `reveal ${area}` },
  remove: { takes: 'piece', label: 'Remove terrain', words: (piece) => `remove ${piece}` },
  set: { takes: 'flag', label: 'Set a flag', words: (flag) => `set the flag “${flag}”` },
  clear: { takes: 'flag', label: 'Clear a flag', words: (flag) => `clear the flag “${flag}”` },
} satisfies Record<string, TableEffectRule>;

export type TableEffectKind = keyof typeof TABLE_EFFECTS;

export const TABLE_EFFECT_KINDS = Object.keys(TABLE_EFFECTS) as TableEffectKind[];
