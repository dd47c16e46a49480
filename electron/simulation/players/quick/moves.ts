import type { Reach } from '../ground/gait';
import type { Spot } from '../ground/spot';
import type { Luck } from '../luck';
import type { Fighter } from '../model/fighter';
import type { Plan, PlanOf } from '../model/plan';
import type { Skirmish } from '../model/skirmish';
import { stepWorth, VICTORY } from './appraisal';
import { giveErrands } from './errands';
import { perilOf, Stance } from './stance';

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

/**
 * Adds the unit's best move, of the keen places and so many others. With `every`, it adds the best for each choice of
 * target, exposure and objective.
 */
export function addMoves(
  skirmish: Skirmish,
  fighter: Fighter,
  { spots, keen, out }: Reach,
  look: { places: number; every: boolean; luck: Luck },
  plans: Plan[],
): void {
  const { acting } = skirmish;
  const { style } = acting;
  const stance = new Stance(skirmish, fighter);
  const here = stance.worthAt(fighter.spot);
  const cost = style.spendMoving * fighter.readiness;
  if (out && acting.canExit) {
    const toGo = acting.needs.exit - acting.exited;
    const score = toGo <= 1 ? VICTORY : style.leave + stepWorth(style, toGo) + fighter.peril + Math.max(0, -here);
    plans.push({ score, kind: 'leave', fighter, to: out });
  }

  const kinds = look.every ? new Map<string, PlanOf<'move'>>() : null;
  const count = Math.min(look.places, spots.length);
  const first = Math.floor(look.luck() * spots.length);
  let best: Spot | null = null;
  let most = -Infinity;
  for (let tried = -keen.length; tried < count; tried++) {
    const to = tried < 0 ? keen[keen.length + tried] : spots[(first + tried) % spots.length];
    if (!to) continue;
    let score = (1 - fighter.doom) * (stance.worthAt(to) - here) - cost;
    if (to.objectives.length > 0 && winsByTaking(skirmish, fighter, to)) score += VICTORY;
    if (kinds) {
      const kind = `${stance.target?.unit.id ?? ''} ${Math.min(2, stance.watchers)} ${to.objectives.join()}`;
      const better = score > (kinds.get(kind)?.score ?? -Infinity) && skirmish.isFree(fighter, to);
      if (better) kinds.set(kind, { score, kind: 'move', fighter, to });
    } else if (score > most && skirmish.isFree(fighter, to)) {
      most = score;
      best = to;
    }
  }
  if (kinds) plans.push(...kinds.values());
  if (best) plans.push({ score: most, kind: 'move', fighter, to: best });
}
