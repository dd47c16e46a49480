import type { Design, Scenario, SidePlan } from './model';
import type { Side } from './terms';

export type ReadyUnit = Design['readyForces'][Side][number];

export const withScenario = (design: Design, changes: Partial<Scenario>): Design => ({
  ...design,
  scenario: { ...design.scenario, ...changes },
});

export function withPlan(design: Design, side: Side, changes: Partial<SidePlan>): Design {
  const { sides } = design.scenario;
  return withScenario(design, { sides: { ...sides, [side]: { ...sides[side], ...changes } } });
}

export const withForce = (design: Design, side: Side, force: ReadyUnit[]): Design => ({
  ...design,
  readyForces: { ...design.readyForces, [side]: force },
});
