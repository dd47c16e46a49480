import type { BattleCommand } from '#shared/battle/commands';
import type { Pose } from '#shared/geometry/points';
import { squaredGap } from '#shared/geometry/segments';
import { battleRules } from '../games/battle/rules/rules';
import { openingFor } from './doors';
import { squaredApart, type Spot } from './navigation/spot';
import { isPassable, straightened, MoveSearch, type Blocked } from './navigation/move-search';
import type { SimUnit } from './model/sim-unit';
import { bestOf, PASS, type Plan, type PlanOf } from './model/plan';
import type { SearchState } from './model/search-state';
import { Traps } from './evaluation/dangers';
import { addMoves, type Effort } from './evaluation/moves';

/** A plan that the real rules accept. */
export interface Order {
  plan: Plan;
  command: BattleCommand;
  /** The commands that open the doors in its way, which come first. */
  opening?: BattleCommand[];
}

export const PASSING: Order = { plan: PASS, command: { do: 'pass' } };

/** Bases count as the circles round them, and one that is that near already may still draw away. */
const enemiesOf =
  ({ enemy }: SearchState, { collider }: SimUnit): Blocked =>
  (from, to) =>
    enemy.units.some(({ spot, collider: { radius } }) => {
      const gap = squaredGap(spot.x, spot.y, from.x, from.y, to.x, to.y);
      return gap < (radius + collider.radius) ** 2 && gap < squaredApart(spot, from) - 1e-9;
    });

function accepted(search: SearchState, plan: Plan, command: BattleCommand): Order | null {
  const refusals = battleRules.check(search.battle, command);
  if (refusals.length === 0) return { plan, command };
  const opening = openingFor(search, command, refusals);
  return opening && { plan, command, opening };
}

function moveFor(search: SearchState, plan: PlanOf<'move' | 'leave'>): Order | null {
  const { kind, unit, to } = plan;
  const { spot, original, moveRange } = unit;
  const { graph, allowance, exits } = moveRange;
  const along = (route: readonly Spot[]): Order | null =>
    accepted(search, plan, { do: 'move', unit: unit.id, path: route.map(({ x, y }): Pose => [x, y, original.at[2]]) });
  const avoiding = (barred: Blocked): Order | null => {
    const direct = isPassable(graph, [spot, to], allowance, barred) ? along([to]) : null;
    if (direct) return direct;
    const isHeld = enemiesOf(search, unit);
    const blocked: Blocked = (from, next) => isHeld(from, next) || barred(from, next);
    const moveSearch = new MoveSearch(graph, spot, allowance, blocked, kind === 'move' ? to : null);
    const route = kind === 'leave' ? moveSearch.routeOut(exits) : moveSearch.routeTo(to);
    return route && along(straightened(graph, [spot, ...route], allowance, blocked).slice(1));
  };
  const traps = Traps.before(search, unit);
  return (traps && avoiding(traps.bar)) ?? avoiding(() => false);
}

export function legalOrder(search: SearchState, plan: Plan): Order | null {
  switch (plan.kind) {
    case 'move':
    case 'leave':
      return moveFor(search, plan);
    case 'turn': {
      const { spot, id } = plan.unit;
      return accepted(search, plan, { do: 'move', unit: id, path: [[spot.x, spot.y, plan.degrees]] });
    }
    case 'attack': {
      const support = plan.support.map(({ id }) => id);
      return accepted(search, plan, {
        do: 'attack',
        primary: plan.unit.id,
        support,
        target: plan.target.id,
      });
    }
    case 'clear-red':
      return accepted(search, plan, { do: 'clear-red', unit: plan.unit.id });
    default:
      return accepted(search, plan, { do: plan.kind });
  }
}

const isMove = (plan: Plan): plan is PlanOf<'move' | 'leave'> => plan.kind === 'move' || plan.kind === 'leave';

/**
 * The plans that the rules accept, best first, of those that are wanted. Moves are planned as if no enemy were in the
 * way, since one seldom is; a unit that finds one there is planned for again.
 */
export function* ordersFrom(
  search: SearchState,
  plans: readonly Plan[],
  effort: Effort,
  wanted: (plan: Plan) => boolean,
): Generator<Order, void> {
  let left = plans;
  const obstructed: SimUnit[] = [];
  for (let plan = bestOf(left); plan; plan = bestOf(left)) {
    const isWanted = wanted(plan);
    const order = isWanted && legalOrder(search, plan);
    if (order) yield order;
    const rest = left.filter((other) => other !== plan);
    left = rest;
    if (order || !isWanted || !isMove(plan) || obstructed.includes(plan.unit)) continue;
    const { unit } = plan;
    obstructed.push(unit);
    const others = rest.filter((other) => !isMove(other) || other.unit !== unit);
    addMoves(search, unit, effort, enemiesOf(search, unit), others);
    // The moves that the refused one outshone were never listed.
    for (const friend of effort.every ? [] : search.own.units) {
      if (friend.ready && !obstructed.includes(friend)) addMoves(search, friend, effort, null, others);
    }
    left = others;
  }
}
