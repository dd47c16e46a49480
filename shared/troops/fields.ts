const against = (...types: string[]): string[] =>
  [
    'vs',
    '',
    'v',
    'versus',
    'against',
    'anti',
    'attack',
    'attack vs',
    'attacks vs',
    'attack against',
    'atk vs',
    'damage vs',
  ]
    .flatMap((lead) => types.map((type) => `${lead} ${type}`.trim()))
    .concat(types.map((type) => `${type} attack`));

/** The columns of a troop table. The first heading of each is ours; docs/guide/import.md lists the rest. */
const HEADINGS = {
  name: ['Name', 'unit', 'units', 'troop', 'troops', 'profile', 'unit name', 'troop name', 'profile name'],
  type: ['Type', 'unit type', 'troop type', 'class', 'kind', 'category'],
  move: ['Move', 'movement', 'movement rate', 'move rate', 'speed', 'mv', 'mov', 'm'],
  base: ['Base', 'base size', 'basing', 'size', 'footprint'],
  range: ['Range', 'max range', 'weapon range', 'attack range', 'rng'],
  vsI: against('I', 'inf', 'infantry'),
  vsV: against('V', 'veh', 'vehicle', 'vehicles'),
  vsW: against('W', 'walker', 'walkers', 'warmachine', 'warmachines', 'walker/warmachine', 'walkers/warmachines'),
  recovery: ['Recovery', 'recovery die', 'recovery dice', 'recovery roll', 'recover', 'rec'],
  doubles: ['Doubles', 'double', 'doubles effect', 'double effect', 'on doubles'],
  event: [
    'Event',
    'event name',
    'unit event',
    'card event',
    'special event',
    'random event',
    'events',
    'random events',
  ],
  cards: [
    'Event cards',
    'event card',
    'cards',
    'card',
    'trigger',
    'event trigger',
    'trigger card',
    'trigger cards',
    'random event card',
    'random event cards',
  ],
  effect: ['Event effect', 'effect', 'card effect', 'random event effect'],
  description: ['Description', 'desc', 'notes', 'note', 'flavour', 'flavor', 'flavour text', 'flavor text', 'fluff'],
  silhouette: ['Silhouette', 'icon'],
  family: ['Model family'],
  picture: ['Picture id'],
  faction: ['Faction', 'army', 'side', 'force', 'roster', 'nation', 'race', 'faction name', 'army name', 'army list'],
} satisfies Record<string, string[]>;

export type Field = keyof typeof HEADINGS;

export const FIELDS = Object.keys(HEADINGS) as Field[];

/** A faction says which roster a troop goes to, and is not part of the troop. */
export type TroopField = Exclude<Field, 'faction'>;

export const TROOP_FIELDS = FIELDS.filter((field) => field !== 'faction');

export const isLength = (field?: Field): boolean => field === 'move' || field === 'range' || field === 'base';

export const labelOf = (field: Field): string => HEADINGS[field][0] ?? field;

/** "Move (cm)", "MOVE:" and "move_cm" are all the same heading. */
const keyOf = (heading: string): string =>
  heading
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_,/([]+(in )?(cms?|mm|(centi|milli)met(re|er)s|ins?|inch|inches|zoll|["”]|ft|feet)\.?[)\]]?$/, '')
    .replace(/[^\p{L}\d]/gu, '');

const BY_KEY = new Map(FIELDS.flatMap((field) => HEADINGS[field].map((heading) => [keyOf(heading), field] as const)));

/** A remark in brackets, as in "Type (I/V/W)", is dropped unless it may be a unit that would change the figures. */
export const fieldCalled = (heading: string): Field | undefined =>
  BY_KEY.get(keyOf(heading)) ??
  [BY_KEY.get(keyOf(heading.slice(0, 200).replace(/\(.*\)$/, '')))].find((field) => !isLength(field));

export const isOurHeading = (heading: string, field: Field): boolean => keyOf(heading) === keyOf(labelOf(field));
