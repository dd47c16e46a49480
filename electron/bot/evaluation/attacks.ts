import { bonusFor } from '#shared/battle/rule-numbers';
import type { SimUnit } from '../model/sim-unit';
import type { Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import { attackWorth } from './worth';

function sortByReadiness(units: SimUnit[]): void {
  // The lists are so short that the built-in sort would spend its time setting up.
  for (let end = 1; end < units.length; end++) {
    for (let at = end; at > 0; at--) {
      const earlier = units[at - 1];
      const later = units[at];
      if (!earlier || !later || earlier.readiness <= later.readiness) break;
      units[at - 1] = later;
      units[at] = earlier;
    }
  }
}

/** Those that can join the primary together, the most easily spared first. */
function supportFor(search: SearchState, primary: SimUnit, shooters: readonly SimUnit[]): SimUnit[] {
  const support: SimUnit[] = [];
  for (const shooter of shooters) {
    if (shooter === primary) continue;
    let joins = search.sees(primary.spot, shooter.spot);
    for (const other of support) joins &&= search.sees(other.spot, shooter.spot);
    if (joins || search.supportSeesTargetOnly) support.push(shooter);
  }
  return support;
}

/** Adds each primary's best attack on each target, or with `every` one for each number of supporters. */
export function addAttacks(search: SearchState, plans: Plan[], every: boolean): void {
  const { weights } = search.acting;
  for (const target of search.waiting.units) {
    if (target.shooters.length === 0) continue;
    const shooters = target.shooters.filter((shooter) => shooter.ready);
    sortByReadiness(shooters);
    for (const unit of shooters) {
      const able = supportFor(search, unit, shooters);
      let spent = unit.readiness;
      let best = -Infinity;
      let count = 0;
      for (let joined = 0; joined <= able.length; joined++) {
        const worth = attackWorth(search, unit, target, bonusFor(search.numbers, joined) - search.coverAt(target.spot));
        const score = worth - weights.spendFiring * spent;
        if (every) plans.push({ score, kind: 'attack', unit, target, support: able.slice(0, joined) });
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
        unit,
        target,
        support: count < able.length ? able.slice(0, count) : able,
      });
    }
  }
}
