import { standingPlans } from '../evaluation/plans';
import type { Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import type { SimUnit } from '../model/sim-unit';
import type { Spot } from '../navigation/spot';
import type { Rng } from '../rng';

/** How many moves are weighed. */
interface Breadth {
  /** The places looked at for each unit, besides those nearest to an objective. */
  places: number;
  /** How many of them may have the same enemies in sight. */
  alike: number;
}

/** Enough for a turn that is only played in the model. */
export const NARROW: Breadth = { places: 16, alike: 1 };

function kindOf(search: SearchState, spot: Spot): number {
  let kind = spot.objectives.length > 0 ? 1 : 0;
  for (const enemy of search.waiting.units) kind = 2 * kind + (search.sees(enemy.spot, spot) ? 1 : 0);
  return kind;
}

function addMoves(search: SearchState, unit: SimUnit, { places, alike }: Breadth, rng: Rng, plans: Plan[]): void {
  const { spots, towardsGoals } = unit.moveRange.from(unit.spot);
  const first = Math.floor(rng() * spots.length);
  const kinds = new Map<number, number>();
  for (let tried = -towardsGoals.length; tried < Math.min(places, spots.length); tried++) {
    const to = tried < 0 ? towardsGoals[towardsGoals.length + tried] : spots[(first + tried) % spots.length];
    if (!to) continue;
    const kind = kindOf(search, to);
    const count = kinds.get(kind) ?? 0;
    if (count >= alike || !search.isFree(unit, to)) continue;
    kinds.set(kind, count + 1);
    plans.push({ score: 0, kind: 'move', unit, to });
  }
}

/** Every attack and token removal of the side whose turn it is, and a spread of its moves. */
export function candidates(search: SearchState, breadth: Breadth, rng: Rng): Plan[] {
  const plans = standingPlans(search, true);
  for (const unit of search.acting.units) if (unit.ready) addMoves(search, unit, breadth, rng, plans);
  return plans;
}
