import type { Spot } from '../navigation/spot';
import type { Blocked } from '../navigation/move-search';
import type { Rng } from '../rng';
import type { SimUnit } from '../model/sim-unit';
import { bestOf, type Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import { stepWorth, VICTORY } from './worth';
import { Traps } from './dangers';
import { assignObjectives } from './destinations';
import { threatTo, PositionScorer } from './position-scorer';

/** How hard to look. */
export interface Effort {
  /** How many places to weigh for each unit, besides those nearest to a goal. */
  places: number;
  /** Whether to list the lesser attacks and moves too. */
  every: boolean;
  rng: Rng;
}

const LEAST_ALIVE = 0.01;

/** Works out what moves are scored with, beyond `appraise`. */
export function prepareMoveScores(search: SearchState): void {
  for (const unit of search.acting.units) unit.threat = threatTo(search, unit);
  assignObjectives(search);
}

function winsByTaking(search: SearchState, unit: SimUnit, to: Spot): boolean {
  const { acting, waiting } = search;
  if (waiting.lost + acting.held + to.objectives.length < acting.needs.points) return false;
  const from = unit.spot;
  unit.spot = to;
  const held = search.heldBy(acting);
  unit.spot = from;
  return waiting.lost + held >= acting.needs.points;
}

function addLeaving({ acting }: SearchState, unit: SimUnit, to: Spot, here: number, plans: Plan[]): void {
  const toGo = acting.needs.exit - acting.exited;
  const worth = acting.weights.leave + stepWorth(acting.weights, toGo) + unit.threat + Math.max(0, -here);
  plans.push({ score: toGo <= 1 ? VICTORY : worth, kind: 'leave', unit, to });
}

/** Adds the unit's best move, if that might beat every plan so far. It weighs the keen places and a sample of the rest. */
function addBestMove(search: SearchState, unit: SimUnit, effort: Effort, blocked: Blocked | null, plans: Plan[]): void {
  const { acting, waiting, navGrid } = search;
  const scorer = new PositionScorer(search, unit);
  const here = scorer.worthAt(unit.spot);
  const cost = search.acting.weights.spendMoving * unit.readiness;
  const alive = Math.max(LEAST_ALIVE, 1 - unit.deathChance);
  const mayWin = waiting.lost + navGrid.terrainIndex.objectives.length >= acting.needs.points;
  let floor = here + (Math.max(0, bestOf(plans)?.score ?? 0) + cost) / alive;
  if (!mayWin && !acting.canExit && scorer.mostWithin(unit.moveRange.allowance) <= floor) return;

  const { spots, towardsGoals, out } = unit.moveRange.from(unit.spot, blocked);
  if (out && acting.canExit) addLeaving(search, unit, out, here, plans);
  const count = Math.min(effort.places, spots.length);
  const first = Math.floor(effort.rng() * spots.length);
  const traps = Traps.before(search, unit);
  let best: Spot | null = null;
  for (let tried = -towardsGoals.length; tried < count; tried++) {
    const to = tried < 0 ? towardsGoals[towardsGoals.length + tried] : spots[(first + tried) % spots.length];
    if (!to) continue;
    const wins = mayWin && to.objectives.length > 0 && winsByTaking(search, unit, to);
    let worth = wins ? scorer.worthAt(to) + VICTORY / alive : scorer.worthAt(to, floor);
    if (traps && worth > floor) worth -= traps.tollTo(to);
    if (worth <= floor || !search.isFree(unit, to)) continue;
    floor = worth;
    best = to;
  }
  if (best) plans.push({ score: alive * (floor - here) - cost, kind: 'move', unit, to: best });
}

/** Adds the unit's best move for each choice of target, exposure and objective. */
function addEveryMove(
  search: SearchState,
  unit: SimUnit,
  effort: Effort,
  blocked: Blocked | null,
  plans: Plan[],
): void {
  const scorer = new PositionScorer(search, unit);
  const here = scorer.worthAt(unit.spot);
  const cost = search.acting.weights.spendMoving * unit.readiness;
  const { spots, towardsGoals, out } = unit.moveRange.from(unit.spot, blocked);
  if (out && search.acting.canExit) addLeaving(search, unit, out, here, plans);
  const kinds = new Map<string, Plan>();
  const traps = Traps.before(search, unit);
  for (const to of [...towardsGoals, ...spots.slice(0, effort.places)]) {
    const wins = to.objectives.length > 0 && winsByTaking(search, unit, to);
    const score =
      (1 - unit.deathChance) * (scorer.worthAt(to) - (traps?.tollTo(to) ?? 0) - here) - cost + (wins ? VICTORY : 0);
    const kind = `${scorer.target?.id ?? ''} ${Math.min(2, scorer.seenBy)} ${to.objectives.join()}`;
    const better = score > (kinds.get(kind)?.score ?? -Infinity) && search.isFree(unit, to);
    if (better) kinds.set(kind, { score, kind: 'move', unit, to });
  }
  plans.push(...kinds.values());
}

export function addMoves(
  search: SearchState,
  unit: SimUnit,
  effort: Effort,
  blocked: Blocked | null,
  plans: Plan[],
): void {
  (effort.every ? addEveryMove : addBestMove)(search, unit, effort, blocked, plans);
}
