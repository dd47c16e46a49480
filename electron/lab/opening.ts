import { does, factionOf } from '#shared/battle/factions';
import { underFlags } from '#shared/battle/flags';
import type { Battle, Scenario } from '#shared/battle/model';
import { readyForceFault, rosterOf } from '#shared/battle/roster-copy';
import { forEachSide, SIDES, type Side } from '#shared/battle/terms';
import { battleFrom, withReadyForces } from '../games/battle/content/catalogue';

const hasReadyForce = ({ readyForces }: Scenario, side: Side): boolean => readyForces[side].length > 0;

/** Why the side has no force that is the one its scenario means, or null. */
export function forceFault(scenario: Scenario, side: Side): string | null {
  if (hasReadyForce(scenario, side)) return readyForceFault(scenario, side);
  const { fixed, limits } = scenario.rules.sides[side];
  if (fixed) return `${does(factionOf(scenario, side), 'has')} a fixed force of no units.`;
  return limits.units === 0 ? `${factionOf(scenario, side).name} may field no units.` : null;
}

/** Why the scenario cannot be simulated, or null. */
export function scenarioFault(scenario: Scenario): string | null {
  if (SIDES.some((side) => rosterOf(scenario, side).length === 0))
    return 'This scenario has no troops. Give it a roster in its editor.';
  const faults = SIDES.flatMap((side) => forceFault(scenario, side) ?? []);
  return faults.length > 0 ? `${faults.join(' ')} Put that right on the Forces tab of its editor.` : null;
}

/** Where a scenario's simulated games start. A side fields just its ready force, or with none picks anew each game. */
export function openingOf(whole: Scenario, flags: readonly string[] = []): Battle {
  const scenario = underFlags(whole, flags);
  const fault = scenarioFault(scenario);
  if (fault !== null) throw new Error(fault);
  if (SIDES.every((side) => hasReadyForce(scenario, side))) return withReadyForces(battleFrom(scenario));
  const { rules } = scenario;
  const sides = forEachSide((side) => ({ ...rules.sides[side], fixed: hasReadyForce(scenario, side) }));
  return battleFrom({ ...scenario, rules: { ...rules, sides } });
}
