import { effectRule } from '#shared/battle/effect-table';
import { isChosen } from '#shared/battle/effects';
import type { UnitEffect } from '#shared/battle/model';
import type { UnitState } from '#shared/battle/terms';
import { outcomesOf } from '../../games/battle/rules/effect-outcomes';
import type { SearchState } from '../model/search-state';
import type { SimUnit } from '../model/sim-unit';

function worthOfDamage({ acting: { weights } }: SearchState, effect: UnitEffect, unit: SimUnit): number {
  const killWorth = weights.kill + weights.win / 4;
  const worthOf = ({ permanent, temporary }: UnitState): number =>
    unit.troop.recoveryOdds.worth(permanent, temporary, weights, killWorth);
  const before = worthOf(unit);
  let worth = 0;
  for (const { state, chance } of outcomesOf(effect, unit)) worth += chance * (worthOf(state) - before);
  return worth;
}

function worthOfAction(search: SearchState, unit: SimUnit): number {
  const hasShot = search.other(search.armyOf(unit)).units.some((target) => search.canFire(unit, target));
  return (hasShot ? 2 : 0.7) * (unit.crippled ? 0.5 : 1);
}

/** What it is worth to the side whose turn it is for the effect to fall on the unit. */
export function effectWorth(search: SearchState, effect: UnitEffect, unit: SimUnit): number {
  const harm = effectRule(effect).harm({
    unit,
    ofDamage: () => worthOfDamage(search, effect, unit),
    ofAction: () => worthOfAction(search, unit),
  });
  return unit.army === search.acting ? -harm : harm;
}

/** The unit that the side whose turn it is would choose, of those within the effect's reach. */
export function bestVictim(
  search: SearchState,
  effect: UnitEffect,
  reached: readonly SimUnit[],
): { unit: SimUnit; worth: number } | null {
  let best = null;
  for (const unit of reached) {
    const worth = effectWorth(search, effect, unit);
    if (!best || worth > best.worth) best = { unit, worth };
  }
  return best;
}

/** Those on whom the effect would fall, and what that is worth to the side whose turn it is. Null if it reaches nobody. */
export function fallOf(
  search: SearchState,
  effect: UnitEffect,
  reached: readonly SimUnit[],
): { units: readonly SimUnit[]; worth: number } | null {
  if (isChosen(effect.whom)) {
    const best = bestVictim(search, effect, reached);
    return best && { units: [best.unit], worth: best.worth };
  }
  let worth = 0;
  for (const unit of reached) worth += effectWorth(search, effect, unit);
  return reached.length > 0 ? { units: reached, worth } : null;
}
