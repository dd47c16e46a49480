import { NO_WAY } from '../navigation/route-graph';
import type { SimUnit } from '../model/sim-unit';
import type { SearchState } from '../model/search-state';

/** A unit with this much damage is as poor a choice for an errand as one that is a move further off. */
const DAMAGE_PER_MOVE = 8;

export function movesTo(unit: SimUnit, objective: number): number {
  const { graph, allowance } = unit.moveRange;
  const length = graph.distance(graph.toObjective(objective), unit.spot);
  return length >= NO_WAY ? Infinity : length === 0 ? 0 : length / allowance;
}

export function movesOut(unit: SimUnit): number {
  const { graph, allowance, toExits } = unit.moveRange;
  const length = graph.distance(toExits, unit.spot);
  return length >= NO_WAY ? Infinity : length / allowance;
}

/** What a move towards an exit is worth. Only the units with the least way to go need make it. */
export function runWorth({ acting, lastTurn }: SearchState, unit: SimUnit): number {
  if (!acting.canExit || movesOut(unit) === Infinity) return 0;
  const { weights, units } = acting;
  const moves = movesOut(unit);
  const place = units.indexOf(unit);
  const ahead = units.filter((other, index) => movesOut(other) < moves || (index < place && movesOut(other) === moves));
  const needed = acting.exited + ahead.length < acting.needs.exit;
  return weights.run * (needed ? (lastTurn < Infinity ? 1 + weights.haste : 1) : weights.spare);
}

/** Gives each objective that matters to the unit that can best take it, the easiest first. */
export function assignObjectives(search: SearchState): void {
  const { acting, waiting, navGrid } = search;
  for (const unit of acting.units) unit.objectiveToTake = -1;
  if (Math.min(acting.needs.points, acting.needs.hold, waiting.needs.points, waiting.needs.hold) === Infinity) return;
  const given: number[] = [];
  const { length } = navGrid.terrainIndex.objectives;
  while (given.length < length) {
    let least = Infinity;
    let runner = null;
    let objectiveToTake = -1;
    for (let objective = 0; objective < length; objective++) {
      if (given.includes(objective)) continue;
      const guards = waiting.countIn(objective);
      for (const unit of acting.units) {
        if (unit.objectiveToTake >= 0) continue;
        const moves = movesTo(unit, objective);
        const cost = (moves === 0 ? -2 : moves + guards) + unit.damage / DAMAGE_PER_MOVE;
        if (cost >= least) continue;
        least = cost;
        runner = unit;
        objectiveToTake = objective;
      }
    }
    if (!runner) return;
    runner.objectiveToTake = objectiveToTake;
    given.push(objectiveToTake);
  }
}
