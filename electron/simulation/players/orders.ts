import type { BattleCommand } from '#shared/battle/commands';
import type { Pose } from '#shared/geometry/points';
import { battleRules } from '../../rules/battle/rules';
import { squaredGap } from './ground/edge-grid';
import { squaredApart, type Spot } from './ground/spot';
import { isPassable, straightened, Walk, type Blocked } from './ground/walk';
import type { Fighter } from './model/fighter';
import { bestOf, PASS, type Plan, type PlanOf } from './model/plan';
import type { Skirmish } from './model/skirmish';
import { addMoves, type Look } from './quick/moves';

/** A plan that the real rules accept. */
export interface Order {
  plan: Plan;
  command: BattleCommand;
}

export const PASSING: Order = { plan: PASS, command: { do: 'pass' } };

/** Bases count as the circles round them, and one that is that near already may still draw away. */
const enemiesOf =
  ({ enemy }: Skirmish, { hull }: Fighter): Blocked =>
  (from, to) =>
    enemy.fighters.some(({ spot, hull: { radius } }) => {
      const gap = squaredGap(spot.x, spot.y, from.x, from.y, to.x, to.y);
      return gap < (radius + hull.radius) ** 2 && gap < squaredApart(spot, from) - 1e-9;
    });

const accepted = ({ battle }: Skirmish, command: BattleCommand): BattleCommand | null =>
  battleRules.check(battle, command).length === 0 ? command : null;

function moveFor(skirmish: Skirmish, { kind, fighter, to }: PlanOf<'move' | 'leave'>): BattleCommand | null {
  const { spot, unit, gait } = fighter;
  const { network, allowance, exits } = gait;
  const along = (route: readonly Spot[]): BattleCommand | null =>
    accepted(skirmish, { do: 'move', unit: unit.id, path: route.map(({ x, y }): Pose => [x, y, unit.at[2]]) });
  const direct = isPassable(network, [spot, to], allowance, () => false) ? along([to]) : null;
  if (direct) return direct;
  const blocked = enemiesOf(skirmish, fighter);
  const walk = new Walk(network, spot, allowance, blocked);
  const route = kind === 'leave' ? walk.routeOut(exits) : walk.routeTo(to);
  return route && along(straightened(network, [spot, ...route], allowance, blocked).slice(1));
}

export function commandFor(skirmish: Skirmish, plan: Plan): BattleCommand | null {
  switch (plan.kind) {
    case 'move':
    case 'leave':
      return moveFor(skirmish, plan);
    case 'turn': {
      const { spot, unit } = plan.fighter;
      return accepted(skirmish, { do: 'move', unit: unit.id, path: [[spot.x, spot.y, plan.degrees]] });
    }
    case 'attack': {
      const support = plan.support.map(({ unit }) => unit.id);
      return accepted(skirmish, { do: 'attack', primary: plan.fighter.unit.id, support, target: plan.target.unit.id });
    }
    case 'clear-red':
      return accepted(skirmish, { do: 'clear-red', unit: plan.fighter.unit.id });
    default:
      return accepted(skirmish, { do: plan.kind });
  }
}

const isMove = (plan: Plan): plan is PlanOf<'move' | 'leave'> => plan.kind === 'move' || plan.kind === 'leave';

/**
 * The plans that the rules accept, best first, of those that are wanted. Moves are planned as if no enemy were in the
 * way, since one seldom is; a unit that finds one there is planned for again.
 */
export function* ordersFrom(
  skirmish: Skirmish,
  plans: readonly Plan[],
  look: Look,
  wanted: (plan: Plan) => boolean,
): Generator<Order, void> {
  let left = plans;
  const hindered: Fighter[] = [];
  for (let plan = bestOf(left); plan; plan = bestOf(left)) {
    const isWanted = wanted(plan);
    const command = isWanted && commandFor(skirmish, plan);
    if (command) yield { plan, command };
    const rest = left.filter((other) => other !== plan);
    left = rest;
    if (command || !isWanted || !isMove(plan) || hindered.includes(plan.fighter)) continue;
    const { fighter } = plan;
    hindered.push(fighter);
    const others = rest.filter((other) => !isMove(other) || other.fighter !== fighter);
    addMoves(skirmish, fighter, look, enemiesOf(skirmish, fighter), others);
    // The moves that the refused one outshone were never listed.
    for (const friend of look.every ? [] : skirmish.own.fighters) {
      if (friend.ready && !hindered.includes(friend)) addMoves(skirmish, friend, look, null, others);
    }
    left = others;
  }
}
