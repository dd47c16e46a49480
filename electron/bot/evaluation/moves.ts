import type { Spot } from '../navigation/spot';
import type { Blocked } from '../navigation/move-search';
import type { Rng } from '../rng';
import type { Fighter } from '../model/fighter';
import { bestOf, type Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import { stepWorth, VICTORY } from './appraisal';
import { giveErrands } from './errands';
import { perilOf, PositionScorer } from './position-scorer';

/** How hard to look. */
export interface Look {
  /** How many places to weigh for each unit, besides those nearest to a goal. */
  places: number;
  /** Whether to list the lesser attacks and moves too. */
  every: boolean;
  rng: Rng;
}

const LEAST_ALIVE = 0.01;

/** Works out what moves are scored with, beyond `appraise`. */
export function appraiseGround(search: SearchState): void {
  for (const fighter of search.acting.fighters) fighter.peril = perilOf(search, fighter);
  giveErrands(search);
}

function winsByTaking(search: SearchState, fighter: Fighter, to: Spot): boolean {
  const { acting, waiting } = search;
  if (waiting.lost + acting.held + to.objectives.length < acting.needs.points) return false;
  const from = fighter.spot;
  fighter.spot = to;
  const held = search.heldBy(acting);
  fighter.spot = from;
  return waiting.lost + held >= acting.needs.points;
}

function addLeaving({ acting }: SearchState, fighter: Fighter, to: Spot, here: number, plans: Plan[]): void {
  const toGo = acting.needs.exit - acting.exited;
  const worth = acting.style.leave + stepWorth(acting.style, toGo) + fighter.peril + Math.max(0, -here);
  plans.push({ score: toGo <= 1 ? VICTORY : worth, kind: 'leave', fighter, to });
}

/** Adds the unit's best move, if that might beat every plan so far. It weighs the keen places and a sample of the rest. */
function addBestMove(search: SearchState, fighter: Fighter, look: Look, blocked: Blocked | null, plans: Plan[]): void {
  const { acting, waiting, navGrid } = search;
  const scorer = new PositionScorer(search, fighter);
  const here = scorer.worthAt(fighter.spot);
  const cost = search.acting.style.spendMoving * fighter.readiness;
  const alive = Math.max(LEAST_ALIVE, 1 - fighter.doom);
  const mayWin = waiting.lost + navGrid.terrainIndex.objectives.length >= acting.needs.points;
  let floor = here + (Math.max(0, bestOf(plans)?.score ?? 0) + cost) / alive;
  if (!mayWin && !acting.canExit && scorer.mostWithin(fighter.moveRange.allowance) <= floor) return;

  const { spots, towardsGoals, out } = fighter.moveRange.from(fighter.spot, blocked);
  if (out && acting.canExit) addLeaving(search, fighter, out, here, plans);
  const count = Math.min(look.places, spots.length);
  const first = Math.floor(look.rng() * spots.length);
  let best: Spot | null = null;
  for (let tried = -towardsGoals.length; tried < count; tried++) {
    const to = tried < 0 ? towardsGoals[towardsGoals.length + tried] : spots[(first + tried) % spots.length];
    if (!to) continue;
    const wins = mayWin && to.objectives.length > 0 && winsByTaking(search, fighter, to);
    const worth = wins ? scorer.worthAt(to) + VICTORY / alive : scorer.worthAt(to, floor);
    if (worth <= floor || !search.isFree(fighter, to)) continue;
    floor = worth;
    best = to;
  }
  if (best) plans.push({ score: alive * (floor - here) - cost, kind: 'move', fighter, to: best });
}

/** Adds the unit's best move for each choice of target, exposure and objective. */
function addEveryMove(search: SearchState, fighter: Fighter, look: Look, blocked: Blocked | null, plans: Plan[]): void {
  const scorer = new PositionScorer(search, fighter);
  const here = scorer.worthAt(fighter.spot);
  const cost = search.acting.style.spendMoving * fighter.readiness;
  const { spots, towardsGoals, out } = fighter.moveRange.from(fighter.spot, blocked);
  if (out && search.acting.canExit) addLeaving(search, fighter, out, here, plans);
  const kinds = new Map<string, Plan>();
  for (const to of [...towardsGoals, ...spots.slice(0, look.places)]) {
    const wins = to.objectives.length > 0 && winsByTaking(search, fighter, to);
    const score = (1 - fighter.doom) * (scorer.worthAt(to) - here) - cost + (wins ? VICTORY : 0);
    const kind = `${scorer.target?.unit.id ?? ''} ${Math.min(2, scorer.watchers)} ${to.objectives.join()}`;
    const better = score > (kinds.get(kind)?.score ?? -Infinity) && search.isFree(fighter, to);
    if (better) kinds.set(kind, { score, kind: 'move', fighter, to });
  }
  plans.push(...kinds.values());
}

export function addMoves(
  search: SearchState,
  fighter: Fighter,
  look: Look,
  blocked: Blocked | null,
  plans: Plan[],
): void {
  (look.every ? addEveryMove : addBestMove)(search, fighter, look, blocked, plans);
}
