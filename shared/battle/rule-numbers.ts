// The numbers of the rules, and the sums that are done with them. The rules, the odds and the computer all use these.
import { kept, type DicePair } from '../dice';
import { TOLERANCE } from '../geometry/points';

export interface RuleNumbers {
  /** The damage, of both kinds together, that cripples. */
  crippledAt: number;
  /** The permanent damage that destroys at recovery. */
  destroyedAt: number;
  /** What each supporter adds to an attack. */
  supportBonus: number;
  /** The actions between a turn's card and its recovery. */
  actionsPerTurn: number;
  crippledAttack: DicePair;
  /** How far from the target a unit is `nearby`, centre to centre. */
  nearbyCm: number;
}

/** For where there is no battle to ask. Wherever there is one, use `numbersOf`. */
export const PRINTED: RuleNumbers = {
  crippledAt: 10,
  destroyedAt: 15,
  supportBonus: 2,
  actionsPerTurn: 1,
  crippledAttack: { dice: [4, 4], keep: 'L' },
  nearbyCm: 8,
};

const NAMES = Object.keys(PRINTED) as (keyof RuleNumbers)[];
const known = new WeakMap<object, RuleNumbers>();

/**
 * The numbers that a battle or a scenario is played by: those that its options name, and otherwise the printed ones.
 * The same options give the same object, so that tables worked out from it can be kept.
 */
export function numbersOf({ options }: { options: object & Partial<RuleNumbers> }): RuleNumbers {
  let numbers = known.get(options);
  if (!numbers) {
    const named = NAMES.filter((name) => options[name] !== undefined).map((name) => [name, options[name]] as const);
    numbers = named.length > 0 ? { ...PRINTED, ...Object.fromEntries(named) } : PRINTED;
    known.set(options, numbers);
  }
  return numbers;
}

export const cripples = ({ crippledAt }: RuleNumbers, damage: number): boolean => damage >= crippledAt;

export const destroys = ({ destroyedAt }: RuleNumbers, permanent: number): boolean => permanent >= destroyedAt;

export const isNearby = ({ nearbyCm }: RuleNumbers, length: number): boolean => length <= nearbyCm + TOLERANCE;

export const bonusFor = ({ supportBonus }: RuleNumbers, supporters: number): number => supportBonus * supporters;

/** Whether the turn goes on to another action, once so many have been taken. A pass gives up the rest. */
export const actsAgain = ({ actionsPerTurn }: RuleNumbers, taken: number, passed: boolean): boolean =>
  !passed && taken < actionsPerTurn;

export const crippledMove = (move: number): number => move / 2;

/** The temporary damage that a recovery roll leaves, which becomes permanent. */
export const lastingAfter = (temporary: number, face: number): number => Math.max(0, temporary - face);

/** The figures of an attack, before its dice. */
export interface Strike {
  dice: DicePair;
  bonus: number;
  cover: number;
}

export const damageFrom = ({ dice, bonus, cover }: Strike, faces: readonly [number, number]): number =>
  Math.max(0, kept(dice.keep, faces) + bonus - cover);

/** What a troop attacks one type of target with. Once crippled, it has the same dice as any other, and no doubles. */
export const weaponOf = <Type extends string, Doubles>(
  numbers: RuleNumbers,
  troop: { attack: Record<Type, DicePair>; doubles: Doubles },
  against: Type,
  isCrippled: boolean,
): { dice: DicePair; doubles: Doubles | null } =>
  isCrippled
    ? { dice: numbers.crippledAttack, doubles: null }
    : { dice: troop.attack[against], doubles: troop.doubles };
