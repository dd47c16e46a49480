import { SUPPORT_BONUS } from '#shared/battle/terms';
import type { Fighter } from '../model/fighter';
import type { Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import { attackWorth } from './appraisal';

function sortByReadiness(fighters: Fighter[]): void {
  // The lists are so short that the built-in sort would spend its time setting up.
  for (let end = 1; end < fighters.length; end++) {
    for (let at = end; at > 0; at--) {
      const earlier = fighters[at - 1];
      const later = fighters[at];
      if (!earlier || !later || earlier.readiness <= later.readiness) break;
      fighters[at - 1] = later;
      fighters[at] = earlier;
    }
  }
}

/** Those that can join the primary together, the most easily spared first. */
function supportFor(search: SearchState, primary: Fighter, gunners: readonly Fighter[]): Fighter[] {
  const support: Fighter[] = [];
  for (const gunner of gunners) {
    if (gunner === primary) continue;
    let joins = search.sees(primary.spot, gunner.spot);
    for (const other of support) joins &&= search.sees(other.spot, gunner.spot);
    if (joins || search.supportSeesTargetOnly) support.push(gunner);
  }
  return support;
}

/** Adds each primary's best attack on each target, or with `every` one for each number of supporters. */
export function addAttacks(search: SearchState, plans: Plan[], every: boolean): void {
  const { style } = search.acting;
  for (const target of search.waiting.fighters) {
    if (target.gunners.length === 0) continue;
    const gunners = target.gunners.filter((gunner) => gunner.ready);
    sortByReadiness(gunners);
    for (const fighter of gunners) {
      const able = supportFor(search, fighter, gunners);
      let spent = fighter.readiness;
      let best = -Infinity;
      let count = 0;
      for (let joined = 0; joined <= able.length; joined++) {
        const worth = attackWorth(search, fighter, target, SUPPORT_BONUS * joined - search.coverAt(target.spot));
        const score = worth - style.spendFiring * spent;
        if (every) plans.push({ score, kind: 'attack', fighter, target, support: able.slice(0, joined) });
        if (score > best) {
          best = score;
          count = joined;
        }
        if (joined < able.length) spent += able[joined]?.readiness ?? 0;
      }
      if (every) continue;
      plans.push({
        score: best,
        kind: 'attack',
        fighter,
        target,
        support: count < able.length ? able.slice(0, count) : able,
      });
    }
  }
}
