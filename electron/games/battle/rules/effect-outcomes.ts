// What an effect can do to one unit, as its entry in the table has it.
import { effectRule, failsMorale, MORALE_DIE, type UnitChange } from '#shared/battle/effect-table';
import type { ChosenWhom } from '#shared/battle/effects';
import type { Amount, UnitEffect } from '#shared/battle/model';
import { enemyOf, type Side, type UnitState } from '#shared/battle/terms';

/** The side from which a unit is chosen. `owner` is the side whose effect it is. */
export const sideNamed = ({ who }: ChosenWhom, owner: Side): Side =>
  who === 'friend' ? owner : who === 'enemy' ? enemyOf(owner) : who;

export const canAffect = (effect: UnitEffect, unit: UnitState): boolean => effectRule(effect).needs?.test(unit) ?? true;

/** Its N. */
export const amountOf = (effect: UnitEffect): Amount =>
  'amount' in effect ? effect.amount : (effectRule(effect).ifMoraleFails ?? 0);

export const changed = (unit: UnitState, change: UnitChange): UnitState => ({
  temporary: unit.temporary + (change.temporary ?? 0),
  permanent: unit.permanent + (change.permanent ?? 0),
  yellow: change.yellow ?? unit.yellow,
  red: change.red ?? unit.red,
});

function chanceOfFailing(unit: UnitState): number {
  let ways = 0;
  for (let total = 2; total <= 2 * MORALE_DIE; total++) {
    if (failsMorale(total, unit)) ways += MORALE_DIE - Math.abs(total - MORALE_DIE - 1);
  }
  return ways / MORALE_DIE ** 2;
}

/** Each state in which the effect can leave the unit, and its chance. */
export function outcomesOf(effect: UnitEffect | null, unit: UnitState): { state: UnitState; chance: number }[] {
  if (!effect || !canAffect(effect, unit)) return [{ state: unit, chance: 1 }];
  const { ifMoraleFails, change } = effectRule(effect);
  const strikes = ifMoraleFails ? chanceOfFailing(unit) : 1;
  const outcomes = strikes < 1 ? [{ state: unit, chance: 1 - strikes }] : [];
  const amount = amountOf(effect);
  const [least, most] = typeof amount === 'number' ? [amount, amount] : [1, amount.die];
  for (let n = least; strikes > 0 && n <= most; n++) {
    outcomes.push({ state: changed(unit, change(n, unit)), chance: strikes / (most - least + 1) });
  }
  return outcomes;
}
