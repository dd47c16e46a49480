import { troopNamed } from '#shared/battle/roster-copy';
import { readyNumber, withForce } from '#shared/battle/scenario-edits';
import type { Battle, Scenario, Unit } from '#shared/battle/model';
import { FRESH, SIDES, type Side } from '#shared/battle/terms';
import type { Pose } from '#shared/geometry/points';
import { battleFrom } from '../content/catalogue';
import { recruit } from '../rules/set-up';

export const readyId = (side: Side, index: number): string => `${side.charAt(0)}${index + 1}`;

/** `id` is the one that `setOut` gives the unit. */
export function withReadyUnitAt(scenario: Scenario, side: Side, id: string, at: Pose): Scenario {
  const force = scenario.readyForces[side].map((ready, index) =>
    readyId(side, index) === id ? { ...ready, at } : ready,
  );
  return withForce(scenario, side, force);
}

/** The scenario as a battle in set-up, with each ready unit where it was put. */
export function setOut(scenario: Scenario): Battle {
  const units = SIDES.flatMap((side) =>
    scenario.readyForces[side].flatMap(({ profile: name, at, hidden, group, role }, index): Unit[] => {
      const profile = troopNamed(scenario, side, name);
      const number = readyNumber(scenario.readyForces[side], index);
      const marks = { hidden, role, ...(group !== undefined && { status: 'reserve' as const, group }) };
      return profile ? [{ ...FRESH, id: readyId(side, index), side, number, profile, at, ...marks }] : [];
    }),
  );
  return { ...battleFrom(scenario), units };
}

/** Where one more ready unit can stand, and not in a locked room if that can be helped. */
export function placeFor(scenario: Scenario, side: Side, troop: string): Pose {
  const profile = troopNamed(scenario, side, troop);
  if (!profile) throw new Error(`This scenario’s roster has no "${troop}".`);
  return recruit(setOut(scenario), side, profile).at;
}
