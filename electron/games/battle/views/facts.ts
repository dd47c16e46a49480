import type { Battle, Unit } from '#shared/battle/model';
import type { UnitFacts } from '#shared/battle/prompts';
import { numbersOf, weaponOf } from '#shared/battle/rule-numbers';
import type { UnitType } from '#shared/battle/terms';
import { formatDicePair } from '#shared/dice';
import { allowanceOf } from '../rules/move';
import { isCrippled } from '../rules/units';

export function factsOf(battle: Battle, unit: Unit): UnitFacts {
  const against = (type: UnitType): string =>
    formatDicePair(weaponOf(numbersOf(battle), unit.profile, type, isCrippled(battle, unit)).dice);
  return {
    type: unit.profile.type,
    move: allowanceOf(battle, unit),
    dice: { I: against('I'), V: against('V'), W: against('W') },
  };
}
