import type { Attack } from '#shared/battle/commands';
import type { Battle, Effect, UnitEffect } from '#shared/battle/model';
import {
  cripples,
  damageFrom,
  destroys,
  lastingAfter,
  numbersOf,
  type RuleNumbers,
  type Strike,
} from '#shared/battle/rule-numbers';
import { damageOf, type UnitState } from '#shared/battle/terms';
import type { AttackOdds } from '#shared/battle/views';
import { facesOf, kept, type DicePair, type Die } from '#shared/dice';
import { strikeOf, weaponFor } from './attack';
import { outcomesOf } from './effect-outcomes';
import { unitOf } from './units';

/** Rolls that come to the same, with the faces of one of them. */
interface Roll {
  faces: readonly [number, number];
  isDouble: boolean;
  ways: number;
  chance: number;
}

/** Every different way that the dice can fall. */
export function rollsOf({ dice: [first, second], keep }: DicePair): Roll[] {
  const rolls = new Map<number, Roll>();
  for (const a of facesOf(first)) {
    for (const b of facesOf(second)) {
      const key = kept(keep, [a, b]) * (a === b ? -1 : 1);
      const ways = (rolls.get(key)?.ways ?? 0) + 1;
      rolls.set(key, { faces: [a, b], isDouble: a === b, ways, chance: ways / (first * second) });
    }
  }
  return [...rolls.values()];
}

/** A doubles effect, if it is one that falls on the target. */
export const onTarget = (doubles: Effect | null): UnitEffect | null =>
  doubles && doubles.kind !== 'note' && doubles.whom.who === 'target' ? doubles : null;

const lostAtRecovery = (numbers: RuleNumbers, { temporary, permanent }: UnitState, die: Die): number =>
  facesOf(die).filter((face) => destroys(numbers, permanent + lastingAfter(temporary, face))).length / die;

/** The exact odds of a strike, by going through every way that the dice can fall. */
export function oddsOf(
  numbers: RuleNumbers,
  strike: Strike,
  { recovery, ...target }: UnitState & { recovery: Die },
  doubles: Effect | null,
): AttackOdds {
  const all = strike.dice.dice[0] * strike.dice.dice[1];
  const waysTo = new Map<number, number>();
  const sums = { average: 0, doubles: 0, crippled: 0, destroyed: 0 };
  for (const { faces, isDouble, ways } of rollsOf(strike.dice)) {
    const damage = damageFrom(strike, faces);
    waysTo.set(damage, (waysTo.get(damage) ?? 0) + ways);
    sums.average += ways * damage;
    sums.doubles += isDouble ? ways : 0;
    const hit = { ...target, temporary: target.temporary + damage };
    for (const { state, chance } of outcomesOf(isDouble ? onTarget(doubles) : null, hit)) {
      sums.crippled += cripples(numbers, damageOf(state)) ? ways * chance : 0;
      sums.destroyed += ways * chance * lostAtRecovery(numbers, state, recovery);
    }
  }
  return {
    damage: [...waysTo].sort(([a], [b]) => a - b).map(([amount, ways]) => ({ amount, chance: ways / all })),
    average: sums.average / all,
    doubles: sums.doubles / all,
    crippled: sums.crippled / all,
    destroyed: sums.destroyed / all,
  };
}

export function attackOdds(battle: Battle, attack: Attack): AttackOdds {
  const target = unitOf(battle, attack.target);
  const { doubles } = weaponFor(battle, attack);
  return oddsOf(numbersOf(battle), strikeOf(battle, attack), { ...target, recovery: target.profile.recovery }, doubles);
}
