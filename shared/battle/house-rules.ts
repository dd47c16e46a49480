// The four figures that a group may change. The schema, the forms and every mark are made from this table.
import { count } from '../words';
import { PRINTED, type RuleNumbers } from './rule-numbers';

export const HOUSE_RULES = {
  crippledAt: {
    min: 1,
    max: 40,
    label: 'Crippled at',
    means: 'Damage of both kinds.',
    says: (figure: number) => `crippled at ${figure}`,
  },
  destroyedAt: {
    min: 1,
    max: 40,
    label: 'Destroyed at',
    means: 'Permanent damage, at recovery.',
    says: (figure: number) => `destroyed at ${figure}`,
  },
  supportBonus: {
    min: 0,
    max: 10,
    label: 'Support bonus',
    means: 'Added for each supporter.',
    says: (figure: number) => `support +${figure}`,
  },
  actionsPerTurn: {
    min: 1,
    max: 3,
    label: 'Actions a turn',
    means: 'A pass gives up the rest.',
    says: (figure: number) => `${count(figure, 'action')} a turn`,
  },
} as const;

export type HouseRule = keyof typeof HOUSE_RULES;
export type HouseRules = Partial<Record<HouseRule, number>>;

export const HOUSE_RULE_NAMES = Object.keys(HOUSE_RULES) as HouseRule[];

/** Only the figures that differ from the printed game's. */
export const houseRulesIn = (figures: HouseRules): HouseRules =>
  Object.fromEntries(
    HOUSE_RULE_NAMES.flatMap((name) =>
      (figures[name] ?? PRINTED[name]) === PRINTED[name] ? [] : [[name, figures[name]]],
    ),
  );

/** "crippled at 6", for each figure that is given. */
export const describeFigures = (figures: HouseRules): string[] =>
  HOUSE_RULE_NAMES.flatMap((name) => (figures[name] === undefined ? [] : HOUSE_RULES[name].says(figures[name])));

/** Empty for the printed game. */
export const describeHouseRules = (figures: HouseRules): string[] => describeFigures(houseRulesIn(figures));

/** For a view, which says nothing of house rules if there are none. */
export function houseOf({ options }: { options: HouseRules }): { house?: HouseRules } {
  const house = houseRulesIn(options);
  return Object.keys(house).length > 0 ? { house } : {};
}

/** What a damage track is drawn by. */
export type DamageLimits = Pick<RuleNumbers, 'crippledAt' | 'destroyedAt'>;

/** "Action 2 of 3", or null where a turn has only one. */
export const whichAction = ({ actionsPerTurn = PRINTED.actionsPerTurn }: HouseRules = {}, acted = 0): string | null =>
  actionsPerTurn > 1 ? `Action ${Math.min(acted + 1, actionsPerTurn)} of ${actionsPerTurn}` : null;

/** A scenario names only the figures that it changes, and leaves the rest to the campaign. */
export function withoutPrinted<Options extends HouseRules>(options: Options): Options {
  const isPrinted = (key: string): boolean =>
    HOUSE_RULE_NAMES.some((name) => name === key && options[name] === PRINTED[name]);
  return Object.fromEntries(Object.entries(options).filter(([key]) => !isPrinted(key))) as Options;
}
