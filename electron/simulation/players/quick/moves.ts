import type { Spot } from '../ground/spot';
import type { Blocked } from '../ground/walk';
import type { Luck } from '../luck';
import type { Fighter } from '../model/fighter';
import { bestOf, type Plan } from '../model/plan';
import type { Skirmish } from '../model/skirmish';
import { stepWorth, VICTORY } from './appraisal';
import { giveErrands } from './errands';
import { perilOf, Stance } from './stance';

/** How hard to look. */
export interface Look {
  /** How many places to weigh for each unit, besides those nearest to a goal. */
  places: number;
  /** Whether to list the lesser attacks and moves too. */
  every: boolean;
  luck: Luck;
}

const LEAST_ALIVE = 0.01;

/** Works out what moves are scored with, beyond `appraise`. */
export function appraiseGround(skirmish: Skirmish): void {
  for (const fighter of skirmish.acting.fighters) fighter.peril = perilOf(skirmish, fighter);
  giveErrands(skirmish);
}

function winsByTaking(skirmish: Skirmish, fighter: Fighter, to: Spot): boolean {
  const { acting, waiting } = skirmish;
  if (waiting.lost + acting.held + to.objectives.length < acting.needs.points) return false;
  const from = fighter.spot;
  fighter.spot = to;
  const held = skirmish.heldBy(acting);
  fighter.spot = from;
  return waiting.lost + held >= acting.needs.points;
}

function addLeaving({ acting }: Skirmish, fighter: Fighter, to: Spot, here: number, plans: Plan[]): void {
  const toGo = acting.needs.exit - acting.exited;
  const worth = acting.style.leave + stepWorth(acting.style, toGo) + fighter.peril + Math.max(0, -here);
  plans.push({ score: toGo <= 1 ? VICTORY : worth, kind: 'leave', fighter, to });
}

/** Adds the unit's best move, if that might beat every plan so far. It weighs the keen places and a sample of the rest. */
function addBestMove(skirmish: Skirmish, fighter: Fighter, look: Look, blocked: Blocked | null, plans: Plan[]): void {
  const { acting, waiting, lattice } = skirmish;
  const stance = new Stance(skirmish, fighter);
  const here = stance.worthAt(fighter.spot);
  const cost = skirmish.acting.style.spendMoving * fighter.readiness;
  const alive = Math.max(LEAST_ALIVE, 1 - fighter.doom);
  const mayWin = waiting.lost + lattice.survey.objectives.length >= acting.needs.points;
  let floor = here + (Math.max(0, bestOf(plans)?.score ?? 0) + cost) / alive;
  if (!mayWin && !acting.canExit && stance.mostWithin(fighter.gait.allowance) <= floor) return;

  const { spots, keen, out } = fighter.gait.from(fighter.spot, blocked);
  if (out && acting.canExit) addLeaving(skirmish, fighter, out, here, plans);
  const count = Math.min(look.places, spots.length);
  const first = Math.floor(look.luck() * spots.length);
  let best: Spot | null = null;
  for (let tried = -keen.length; tried < count; tried++) {
    const to = tried < 0 ? keen[keen.length + tried] : spots[(first + tried) % spots.length];
    if (!to) continue;
    const wins = mayWin && to.objectives.length > 0 && winsByTaking(skirmish, fighter, to);
    const worth = wins ? stance.worthAt(to) + VICTORY / alive : stance.worthAt(to, floor);
    if (worth <= floor || !skirmish.isFree(fighter, to)) continue;
    floor = worth;
    best = to;
  }
  if (best) plans.push({ score: alive * (floor - here) - cost, kind: 'move', fighter, to: best });
}

/** Adds the unit's best move for each choice of target, exposure and objective. */
function addEveryMove(skirmish: Skirmish, fighter: Fighter, look: Look, blocked: Blocked | null, plans: Plan[]): void {
  const stance = new Stance(skirmish, fighter);
  const here = stance.worthAt(fighter.spot);
  const cost = skirmish.acting.style.spendMoving * fighter.readiness;
  const { spots, keen, out } = fighter.gait.from(fighter.spot, blocked);
  if (out && skirmish.acting.canExit) addLeaving(skirmish, fighter, out, here, plans);
  const kinds = new Map<string, Plan>();
  for (const to of [...keen, ...spots.slice(0, look.places)]) {
    const wins = to.objectives.length > 0 && winsByTaking(skirmish, fighter, to);
    const score = (1 - fighter.doom) * (stance.worthAt(to) - here) - cost + (wins ? VICTORY : 0);
    const kind = `${stance.target?.unit.id ?? ''} ${Math.min(2, stance.watchers)} ${to.objectives.join()}`;
    const better = score > (kinds.get(kind)?.score ?? -Infinity) && skirmish.isFree(fighter, to);
    if (better) kinds.set(kind, { score, kind: 'move', fighter, to });
  }
  plans.push(...kinds.values());
}

export function addMoves(
  skirmish: Skirmish,
  fighter: Fighter,
  look: Look,
  blocked: Blocked | null,
  plans: Plan[],
): void {
  (look.every ? addEveryMove : addBestMove)(skirmish, fighter, look, blocked, plans);
}
