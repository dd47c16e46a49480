import type { Battle, Scenario } from '#shared/battle/model';
import { forEachSide, SIDES, type Side } from '#shared/battle/terms';
import { battleFrom, withReadyForces } from '../games/battle/content/catalogue';

export const hasReadyForce = ({ readyForces, roster }: Scenario, side: Side): boolean =>
  readyForces[side].some(({ profile }) => roster.some(({ name }) => name === profile));

/** Where a scenario's simulated games start. A side fields just its ready force, or with none picks anew each game. */
export function openingOf(scenario: Scenario): Battle {
  if (SIDES.every((side) => hasReadyForce(scenario, side))) return withReadyForces(battleFrom(scenario));
  const { rules } = scenario;
  const sides = forEachSide((side) => ({ ...rules.sides[side], fixed: hasReadyForce(scenario, side) }));
  return battleFrom({ ...scenario, rules: { ...rules, sides } });
}
