import { readyNumber } from '#shared/battle/design-edits';
import type { Battle, Design, Unit } from '#shared/battle/model';
import { SIDES, type Side } from '#shared/battle/terms';
import type { Pose } from '#shared/geometry/points';
import { battleFrom } from '../content/catalogue';
import { recruit } from '../set-up';

const FRESH = { temporary: 0, permanent: 0, yellow: false, red: false, status: 'on-table' } as const;

export const readyId = (side: Side, index: number): string => `${side.charAt(0)}${index + 1}`;

/** The design as a battle in set-up, with each ready unit where it was put. */
export function setOut(design: Design): Battle {
  const units = SIDES.flatMap((side) =>
    design.readyForces[side].flatMap(({ profile: name, at, hidden }, index): Unit[] => {
      const profile = design.roster.find((troop) => troop.name === name);
      const number = readyNumber(design.readyForces[side], index);
      return profile ? [{ ...FRESH, id: readyId(side, index), side, number, profile, at, hidden }] : [];
    }),
  );
  return { ...battleFrom(design), units };
}

/** Where one more ready unit can stand, and not in a locked room if that can be helped. */
export function placeFor(design: Design, side: Side, troop: string): Pose {
  const profile = design.roster.find(({ name }) => name === troop);
  if (!profile) throw new Error(`This scenario’s roster has no "${troop}".`);
  return recruit(setOut(design), side, profile).at;
}
