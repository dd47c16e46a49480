import { bonusFor } from '#shared/battle/rule-numbers';
import { PASS, type Plan, type PlanOf } from '../model/plan';
import type { SearchState } from '../model/search-state';
import type { SimUnit } from '../model/sim-unit';
import type { Network } from './network';
import { killsToGo, placeOfUnit, writeSigns, type Signs } from './signs';
import { Engagements } from './engagements';

/** Weighs the actions of the side whose turn it is. Each is judged before its dice, by their exact odds. */
export class Appraiser {
  /** Those of the last action that was weighed. */
  readonly signs: Signs;
  private readonly engagements: Engagements;

  /** The network is the appraiser's until another is made with it. */
  constructor(
    private readonly search: SearchState,
    private readonly network: Network,
  ) {
    this.engagements = new Engagements(search);
    const { all, ours, theirs } = this.engagements;
    this.signs = { values: new Float32Array(placeOfUnit(all.length)), ours: ours.length, theirs: theirs.length };
    network.start(this.signs);
  }

  /** The side's chance of winning, if it takes the action. */
  chanceAfter(plan: Plan): number {
    switch (plan.kind) {
      case 'attack':
        return this.afterAttack(plan);
      case 'move': {
        const { unit, to } = plan;
        const from = unit.spot;
        unit.spot = to;
        const chance = this.withYellow([unit], true);
        unit.spot = from;
        return chance;
      }
      case 'clear-yellow':
        return this.withYellow(
          this.search.acting.units.filter(({ yellow }) => yellow),
          false,
        );
      case 'clear-red': {
        plan.unit.red = false;
        const chance = this.chance();
        plan.unit.red = true;
        return chance;
      }
      default:
        return this.chance();
    }
  }

  /** The first of the actions that give the best chance. */
  bestOf(plans: readonly Plan[]): { plan: Plan; chance: number } {
    let best = { plan: PASS, chance: -1 };
    for (const plan of plans) {
      const chance = this.chanceAfter(plan);
      if (chance > best.chance) best = { plan, chance };
    }
    return best;
  }

  private afterAttack({ unit, support, target }: PlanOf<'attack'>): number {
    const { search } = this;
    const struck = this.engagements.theirs.find((standing) => standing.unit === target);
    struck?.expect(unit.oddsAgainst(target), bonusFor(search.numbers, support.length) - search.coverAt(target.spot));
    const chance = this.withYellow([unit, ...support], true);
    struck?.expect(target.troop.recoveryOdds, 0);
    return chance;
  }

  private withYellow(units: readonly SimUnit[], yellow: boolean): number {
    for (const unit of units) unit.yellow = yellow;
    const chance = this.chance();
    for (const unit of units) unit.yellow = !yellow;
    return chance;
  }

  private chance(): number {
    const { search, engagements, signs } = this;
    const { acting, waiting } = search;
    acting.held = search.heldBy(acting);
    waiting.held = search.heldBy(waiting);
    engagements.update();
    writeSigns(signs.values, engagements);
    if (killsToGo(waiting, acting, waiting.held) <= 0) return 0;
    return killsToGo(acting, waiting, acting.held) <= 0 ? 1 : this.network.chance(signs);
  }
}
