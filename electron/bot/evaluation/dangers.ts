// What the dangers that the computer knows of take off the worth of a move.
import { canAffect } from '../../games/battle/rules/effect-outcomes';
import type { Hazard } from '../model/hazards';
import type { SearchState } from '../model/search-state';
import type { SimUnit } from '../model/sim-unit';
import { MoveSearch, type Blocked } from '../navigation/move-search';
import type { Spot } from '../navigation/spot';
import { effectWorth } from './effects';

/** Harm that is certain counts for more than the same harm from an enemy that may choose another target. */
const WARINESS = 2;

export interface Danger {
  hazard: Hazard;
  cost: number;
}

const NO_DANGER: readonly Danger[] = [];

function costed(search: SearchState, unit: SimUnit, hazard: Hazard, chance: number): Danger[] {
  let worth = 0;
  for (const effect of hazard.effects) if (canAffect(effect, unit)) worth += effectWorth(search, effect, unit);
  return worth < 0 ? [{ hazard, cost: -WARINESS * chance * worth }] : [];
}

/** What it costs one of the acting side's units to stay in each area on which something will fall. */
export const loomingOver = (search: SearchState, unit: SimUnit): readonly Danger[] =>
  search.hazards?.looming.flatMap(({ hazard, chance }) => costed(search, unit, hazard, chance)) ?? NO_DANGER;

/** The traps that one of the acting side's units could set off with its next move. */
export class Traps {
  private safe: Set<Spot> | null = null;

  private constructor(
    private readonly unit: SimUnit,
    private readonly dangers: readonly Danger[],
  ) {}

  /** Null if there is none to fear. One that the unit stands in is not set off by leaving it. */
  static before(search: SearchState, unit: SimUnit): Traps | null {
    const dangers = search.hazards
      ?.trapsFor(unit)
      .flatMap((hazard) => (hazard.holds(unit.spot) ? [] : costed(search, unit, hazard, 1)));
    return dangers?.length ? new Traps(unit, dangers) : null;
  }

  readonly bar: Blocked = (from, to) => this.dangers.some(({ hazard }) => hazard.isEntered(from, to));

  /** Those on the way to a place, unless one move can go round them. */
  onTheWayTo(to: Spot): readonly Danger[] {
    const { spot, moveRange } = this.unit;
    if (!this.bar(spot, to)) return NO_DANGER;
    const met = this.dangers.filter(({ hazard }) => hazard.isEntered(spot, to));
    if (met.some(({ hazard }) => hazard.holds(to))) return met;
    this.safe ??= new Set(new MoveSearch(moveRange.graph, spot, moveRange.allowance, this.bar).spots);
    return this.safe.has(to) ? NO_DANGER : met;
  }

  tollTo(to: Spot): number {
    return this.onTheWayTo(to).reduce((sum, { cost }) => sum + cost, 0);
  }
}
