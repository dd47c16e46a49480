import { NO_WAY } from '../navigation/route-graph';
import type { Fighter } from '../model/fighter';
import type { SearchState } from '../model/search-state';

/** A unit with this much damage is as poor a choice for an errand as one that is a move further off. */
const DAMAGE_PER_MOVE = 8;

export function movesTo(fighter: Fighter, objective: number): number {
  const { graph, allowance } = fighter.moveRange;
  const length = graph.distance(graph.toObjective(objective), fighter.spot);
  return length >= NO_WAY ? Infinity : length === 0 ? 0 : length / allowance;
}

export function movesOut(fighter: Fighter): number {
  const { graph, allowance, toExits } = fighter.moveRange;
  const length = graph.distance(toExits, fighter.spot);
  return length >= NO_WAY ? Infinity : length / allowance;
}

/** What a move towards an exit is worth. Only the units with the least way to go need make it. */
export function runWorth({ acting, lastTurn }: SearchState, fighter: Fighter): number {
  if (!acting.canExit || movesOut(fighter) === Infinity) return 0;
  const { style, fighters } = acting;
  const moves = movesOut(fighter);
  const place = fighters.indexOf(fighter);
  const ahead = fighters.filter(
    (other, index) => movesOut(other) < moves || (index < place && movesOut(other) === moves),
  );
  const needed = acting.exited + ahead.length < acting.needs.exit;
  return style.run * (needed ? (lastTurn < Infinity ? 1 + style.haste : 1) : style.spare);
}

/** Gives each objective that matters to the unit that can best take it, the easiest first. */
export function giveErrands(search: SearchState): void {
  const { acting, waiting, navGrid } = search;
  for (const fighter of acting.fighters) fighter.errand = -1;
  if (Math.min(acting.needs.points, acting.needs.hold, waiting.needs.points, waiting.needs.hold) === Infinity) return;
  const given: number[] = [];
  const { length } = navGrid.terrainIndex.objectives;
  while (given.length < length) {
    let least = Infinity;
    let runner = null;
    let errand = -1;
    for (let objective = 0; objective < length; objective++) {
      if (given.includes(objective)) continue;
      const guards = waiting.countIn(objective);
      for (const fighter of acting.fighters) {
        if (fighter.errand >= 0) continue;
        const moves = movesTo(fighter, objective);
        const cost = (moves === 0 ? -2 : moves + guards) + fighter.damage / DAMAGE_PER_MOVE;
        if (cost >= least) continue;
        least = cost;
        runner = fighter;
        errand = objective;
      }
    }
    if (!runner) return;
    runner.errand = errand;
    given.push(errand);
  }
}
