import type { ScenarioSummary } from '#shared/battle/choices';
import { SIDES } from '#shared/battle/terms';

/** Where a new battle's units come from. */
export type Forces = 'standing' | 'ready' | 'picked';

export interface ForcesOffer {
  forces: Forces;
  label: string;
  note: string;
}

export const hasOnlyFixedForces = ({ rules }: Pick<ScenarioSummary, 'rules'>): boolean =>
  SIDES.every((side) => rules.sides[side].fixed);

/** What a scenario can be played with. The first is the default. */
export function forcesOnOffer(
  scenario: Pick<ScenarioSummary, 'rules' | 'hasForces'>,
  hasArmies: boolean,
): [ForcesOffer, ...ForcesOffer[]] {
  const fixed = hasOnlyFixedForces(scenario);
  const offers: [ForcesOffer, ...ForcesOffer[]] = [
    fixed
      ? { forces: 'picked', label: 'The players deploy', note: 'The forces are fixed, but can be moved first.' }
      : { forces: 'picked', label: 'The players pick', note: 'Pick from the roster, and deploy by the book.' },
  ];
  if (scenario.hasForces) {
    offers.unshift({ forces: 'ready', label: 'Ready-made armies', note: 'Already on the table. Play starts at once.' });
  }
  if (hasArmies && !fixed) {
    offers.unshift({ forces: 'standing', label: 'Standing armies', note: 'This campaign’s own, as they stand now.' });
  }
  return offers;
}
