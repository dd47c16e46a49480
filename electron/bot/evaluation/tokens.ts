import type { Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';

export function addTokenRemovals({ acting }: SearchState, plans: Plan[]): void {
  let score = 0;
  for (const fighter of acting.fighters) {
    // With both tokens on, taking either off is half the work.
    const worth = fighter.yellow && fighter.red ? fighter.readiness / 2 : fighter.readiness;
    if (fighter.yellow) score += worth;
    if (fighter.red) plans.push({ score: acting.style.unpin * worth, kind: 'clear-red', fighter });
  }
  if (score > 0) plans.push({ score, kind: 'clear-yellow' });
}
