import type { Design, Scenario, SidePlan } from './model';
import type { Side } from './terms';

export type ReadyUnit = Design['readyForces'][Side][number];

/** The number that a ready unit takes the field with. A hidden one has none yet, and leaves no gap. */
export const readyNumber = (force: ReadyUnit[], index: number): number =>
  force[index]?.hidden ? 0 : force.slice(0, index + 1).filter(({ hidden }) => !hidden).length;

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
