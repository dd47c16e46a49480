import { HOUSE_RULES, type HouseRules } from '../battle/house-rules';
import { numbersOf } from '../battle/rule-numbers';
import { clamp } from '../clamp';

/** Under any house rules. */
export const MOST_CARRIED = HOUSE_RULES.destroyedAt.max - 1;

export const MOST_UNITS = 1000;

export function needRoomFor(units: number): void {
  if (units > MOST_UNITS) throw new Error(`The armies can hold ${MOST_UNITS} units in all.`);
}

/** With any more, a unit would be destroyed at its first recovery. */
export const mostCarried = (options: HouseRules = {}): number => numbersOf({ options }).destroyedAt - 1;

export const carriable = (damage: number, house: HouseRules | undefined): number =>
  clamp(damage, 0, mostCarried(house));
