// What each difference does. Every figure is held within its limits after each one, so a repair or a rest that finds
// no damage does not offset later damage.
import { carriable } from '#shared/armies/terms';
import type { UnitRecord } from '#shared/armies/views';
import type { Identity } from '#shared/battle/factions';
import type { HouseRules } from '#shared/battle/house-rules';
import type { Side } from '#shared/battle/terms';
import type { Difference, DifferenceOf, LedgerEntry } from '#shared/campaign/ledger';
import type { Party } from '#shared/campaign/model';
import { clamp } from '#shared/clamp';
import { distinctFlags, withFlag, type FlagChange } from '#shared/flags';
import { MOST_LISTED } from '#shared/scuffle/model';
import { MOST_HEAT, USUAL_LADDER } from '#shared/scuffle/terms';
import { changedHero } from './heroes';

/** A mission is known by the order at which it began, whatever it is called. */
interface Mission {
  began: number;
  name: string;
}

export type Settlement = DifferenceOf<'place-settled'>;

export interface CampaignState extends Omit<Party, 'mission'> {
  /** Latest first. */
  missions: [Mission, ...Mission[]];
  armies: Record<Side, Identity>;
  carriesDamage: boolean;
  hasVeterans: boolean;
  /** What its battles are played by, where their scenarios do not say. */
  houseRules?: HouseRules;
  units: UnitRecord[];
  /** The flags that are set, and all that ever have been. */
  flags: string[];
  flagsUsed: string[];
  /** Each opening or closing of a place, and each place that is done with, oldest first. */
  opened: { place: string; open: boolean }[];
  settled: Settlement[];
}

export const BLANK_STATE: CampaignState = {
  crew: [],
  heat: 0,
  ladder: USUAL_LADDER,
  missions: [{ began: 0, name: '' }],
  armies: { red: {}, blue: {} },
  carriesDamage: false,
  hasVeterans: false,
  units: [],
  flags: [],
  flagsUsed: [],
  opened: [],
  settled: [],
};

const edit = <T extends { id: string }>(items: T[], id: string, changes: (item: T) => Partial<NoInfer<T>>): T[] =>
  items.map((item) => (item.id === id ? { ...item, ...changes(item) } : item));

function served(
  unit: UnitRecord,
  { battle, lasting, lines }: DifferenceOf<'units-served'>,
  house?: HouseRules,
): UnitRecord {
  const line = lines.find((each) => each.unit === unit.id);
  if (!line) return unit;
  const { kills, destroyed, damage } = line;
  return {
    ...unit,
    battles: [...unit.battles, { ...battle, kills, destroyed, damage }],
    kills: unit.kills + kills,
    damage: damage === 0 ? unit.damage : carriable(unit.damage + damage, house),
    timesLost: unit.timesLost + Number(destroyed),
    lost: unit.lost || (destroyed && lasting),
  };
}

const identityIn = ({ name, plural, emblem, colour }: Identity): Identity => ({
  ...(name && { name }),
  ...(plural !== undefined && { plural }),
  ...(emblem && { emblem }),
  ...(colour && { colour }),
});

const flagged = ({ flags, flagsUsed }: CampaignState, changes: readonly FlagChange[]): Partial<CampaignState> => ({
  flags: changes.reduce(withFlag, flags),
  flagsUsed: distinctFlags([...flagsUsed, ...changes.map(({ flag }) => flag)]),
});

/** A difference to a hero or a unit that is not there does nothing. */
function changesBy(state: CampaignState, difference: Difference, order: number): Partial<CampaignState> {
  const { crew, units, missions } = state;
  const [mission, ...earlier] = missions;
  switch (difference.is) {
    case 'hero-joined': {
      const hasRoom = crew.length < MOST_LISTED && !crew.some(({ id }) => id === difference.hero.id);
      return hasRoom ? { crew: [...crew, difference.hero] } : {};
    }
    case 'hero-left':
      return { crew: crew.filter(({ id }) => id !== difference.who) };
    case 'hero-changed':
      return { crew: edit(crew, difference.who, (hero) => changedHero(hero, difference)) };
    case 'heat-changed':
      if ((difference.missionAt ?? Infinity) < mission.began) return {};
      return { heat: clamp(state.heat + difference.by, 0, MOST_HEAT) };
    case 'ladder-set':
      return { ladder: difference.ladder };
    case 'mission-began':
      return { missions: [{ began: order, name: difference.name }, ...missions], heat: 0 };
    case 'mission-named':
      return { missions: [{ ...mission, name: difference.name }, ...earlier] };
    case 'army-named':
      return { armies: { ...state.armies, [difference.side]: identityIn(difference) } };
    case 'carrying-set':
      return { carriesDamage: difference.on };
    case 'veterans-set':
      return { hasVeterans: difference.on };
    case 'house-rules-set':
      return { houseRules: difference.figures };
    case 'unit-recruited':
      return { units: [...units, { ...difference.unit, damage: 0, lost: false, kills: 0, timesLost: 0, battles: [] }] };
    case 'unit-edited':
      return { units: edit(units, difference.unit, () => difference.changes) };
    case 'damage-changed':
      return {
        units: edit(units, difference.unit, ({ damage }) => ({
          damage: carriable(damage + difference.by, state.houseRules),
        })),
      };
    case 'unit-returned':
      return { units: edit(units, difference.unit, ({ lost }) => (lost ? { lost: false, damage: 0 } : {})) };
    case 'units-served':
      return { units: units.map((unit) => served(unit, difference, state.houseRules)) };
    case 'flag-set':
      return flagged(state, [difference]);
    case 'place-opened':
      return { opened: [...state.opened, difference] };
    case 'place-settled':
      return {
        ...flagged(state, difference.flags),
        opened: [...state.opened, ...difference.opens.map((place) => ({ place, open: true }))],
        settled: [...state.settled, difference],
      };
    case 'fork-counted':
      // It decides which entries count, so the ledger reads it before any is applied.
      return {};
  }
}

export const applyEntry = (before: CampaignState, { order, differences }: LedgerEntry): CampaignState =>
  differences.reduce((state, difference) => ({ ...state, ...changesBy(state, difference, order) }), before);
