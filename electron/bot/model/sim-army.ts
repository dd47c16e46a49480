import type { Battle } from '#shared/battle/model';
import { enemyOf, type Edge, type Side } from '#shared/battle/terms';
import { neededFor } from '../../games/battle/rules/victory';
import type { NavGrid } from '../navigation/nav-grid';
import { WEIGHTS, type Weights } from '../evaluation/weights';
import type { SideGoals, Needs } from './side-goals';
import { SimUnit } from './sim-unit';

function needsOf(battle: Battle, side: Side): Needs {
  const needs = { kills: Infinity, points: Infinity, exit: Infinity, hold: Infinity, survive: Infinity };
  for (const goal of battle.rules.sides[side].goals) {
    const kind = goal.kind !== 'destroy' ? goal.kind : goal.objectivesCount ? 'points' : 'kills';
    needs[kind] = Math.min(needs[kind], neededFor(goal, battle.starting[enemyOf(side)]));
  }
  if (battle.rules.turnLimit === undefined) needs.hold = needs.survive = Infinity;
  return needs;
}

export class SimArmy implements SideGoals {
  readonly needs: Needs;
  /** The edges that it has a reason to leave by. */
  readonly exits: readonly Edge[];
  /** Those on the table. */
  units: SimUnit[] = [];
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
  ) {
    this.needs = needsOf(battle, side);
    this.exits = this.needs.exit === Infinity ? [] : battle.rules.sides[side].exits;
    for (const unit of battle.units) {
      if (unit.side !== side) continue;
      if (unit.status === 'on-table') this.units.push(new SimUnit(unit, this, navGrid));
      else if (unit.status === 'destroyed') this.lost++;
      else this.exited++;
    }
    this.start = { units: this.units, lost: this.lost, exited: this.exited };
  }

  get canExit(): boolean {
    return this.exits.length > 0 && this.exited + this.units.length >= this.needs.exit;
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
