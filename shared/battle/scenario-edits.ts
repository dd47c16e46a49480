import type { Scenario, ScenarioRules, SidePlan } from './model';
import type { Side } from './terms';

export type ReadyUnit = Scenario['readyForces'][Side][number];

/** Whether it is hidden, or a reserve that the enemy does not expect. */
export const startsUndisclosed = ({
  hidden,
  group,
  expected,
}: Pick<ReadyUnit, 'hidden' | 'group' | 'expected'>): boolean => hidden === true || (group !== undefined && !expected);

/** The number that a ready unit takes the field with. An undisclosed one has none yet, and leaves no gap. */
export const readyNumber = (force: ReadyUnit[], index: number): number =>
  startsUndisclosed(force[index] ?? {})
    ? 0
    : force.slice(0, index + 1).filter((unit) => !startsUndisclosed(unit)).length;

export const withRules = <Whole extends Scenario>(scenario: Whole, changes: Partial<ScenarioRules>): Whole => ({
  ...scenario,
  rules: { ...scenario.rules, ...changes },
});

export function withPlan<Whole extends Scenario>(scenario: Whole, side: Side, changes: Partial<SidePlan>): Whole {
  const { sides } = scenario.rules;
  return withRules(scenario, { sides: { ...sides, [side]: { ...sides[side], ...changes } } });
}

export const withForce = (scenario: Scenario, side: Side, force: ReadyUnit[]): Scenario => ({
  ...scenario,
  readyForces: { ...scenario.readyForces, [side]: force },
});
