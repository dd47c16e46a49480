import type { Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';

export function addTokenRemovals({ acting }: SearchState, plans: Plan[]): void {
  let score = 0;
  for (const unit of acting.units) {
    // With both tokens on, taking either off is half the work.
    const worth = unit.yellow && unit.red ? unit.readiness / 2 : unit.readiness;
    if (unit.yellow) score += worth;
    if (unit.red) plans.push({ score: acting.weights.clearRed * worth, kind: 'clear-red', unit });
  }
  if (score > 0) plans.push({ score, kind: 'clear-yellow' });
}
