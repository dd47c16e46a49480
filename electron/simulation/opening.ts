import type { Battle, Design } from '#shared/battle/model';
import { forEachSide, SIDES, type Side } from '#shared/battle/terms';
import { battleFrom, withReadyForces } from '../rules/battle/content/catalogue';

export const hasReadyForce = ({ readyForces, roster }: Design, side: Side): boolean =>
  readyForces[side].some(({ profile }) => roster.some(({ name }) => name === profile));

/** Where a scenario's simulated games start. A side fields just its ready force, or with none picks anew each game. */
export function openingOf(design: Design): Battle {
  if (SIDES.every((side) => hasReadyForce(design, side))) return withReadyForces(battleFrom(design));
  const { scenario } = design;
  const sides = forEachSide((side) => ({ ...scenario.sides[side], fixed: hasReadyForce(design, side) }));
  return battleFrom({ ...design, scenario: { ...scenario, sides } });
}
