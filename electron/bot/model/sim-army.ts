import { goalRule, type Force, type Needs } from '#shared/battle/goal-table';
import { neededFor } from '#shared/battle/goals';
import type { Battle } from '#shared/battle/model';
import type { RuleNumbers } from '#shared/battle/rule-numbers';
import { enemyOf, type Edge, type Side } from '#shared/battle/terms';
import type { NavGrid } from '../navigation/nav-grid';
import { WEIGHTS, type Weights } from '../evaluation/weights';
import type { SideGoals } from './side-goals';
import { SimUnit } from './sim-unit';

function needsOf(battle: Battle, side: Side): Needs {
  const needs = { kills: Infinity, points: Infinity, exit: Infinity, hold: Infinity, survive: Infinity };
  for (const goal of battle.rules.sides[side].goals) {
    const { timed, pursuit } = goalRule(goal);
    if (timed && battle.rules.turnLimit === undefined) continue;
    const pursued = pursuit(goal);
    needs[pursued] = Math.min(needs[pursued], neededFor(goal, battle.starting[enemyOf(side)]));
  }
  return needs;
}

export class SimArmy implements SideGoals, Force {
  readonly needs: Needs;
  /** The edges that it has a reason to leave by. */
  readonly exits: readonly Edge[];
  /** Those on the table. */
  units: SimUnit[] = [];
  readonly unseen: number;
  readonly reserves: number = 0;
  lost = 0;
  exited = 0;
  weights: Weights = WEIGHTS;

  // Worked out afresh for each decision, by `appraise`.
  held = 0;
  /** How many units it can expect to lose at its next recovery. */
  expectedLosses = 0.5;
  /** What it is worth to this side to destroy one more unit. */
  killWorth = 0.5;

  private readonly start: { units: SimUnit[]; lost: number; exited: number };

  constructor(
    battle: Battle,
    readonly side: Side,
    navGrid: NavGrid,
    numbers: RuleNumbers,
    isEnemy: boolean,
  ) {
    this.needs = needsOf(battle, side);
    this.exits = this.needs.exit === Infinity ? [] : battle.rules.sides[side].exits;
    let unaccounted = battle.starting[side];
    for (const unit of battle.units) {
      if (unit.side !== side) continue;
      if (!unit.late) unaccounted--;
      if (unit.status === 'on-table') this.units.push(new SimUnit(unit, this, navGrid, numbers));
      else if (unit.status === 'destroyed') this.lost++;
      else if (unit.status === 'reserve') this.reserves++;
      else this.exited++;
    }
    // The starting strengths are public, so a side can count the enemies that it has not found.
    this.unseen = isEnemy ? Math.max(0, unaccounted) : 0;
    this.start = { units: this.units, lost: this.lost, exited: this.exited };
  }

  get canExit(): boolean {
    return this.exits.length > 0 && this.exited + this.units.length + this.reserves >= this.needs.exit;
  }

  countIn(objective: number): number {
    let count = 0;
    for (const { spot } of this.units) if (spot.objectives.length > 0 && spot.objectives.includes(objective)) count++;
    return count;
  }

  remove(gone: SimUnit): void {
    this.units = this.units.filter((unit) => unit !== gone);
  }

  reset(): void {
    ({ units: this.units, lost: this.lost, exited: this.exited } = this.start);
    for (const unit of this.units) unit.reset();
  }
}
