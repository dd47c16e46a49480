import type { Luck } from './luck';
import type { Plan } from './model/plan';
import type { Skirmish } from './model/skirmish';
import { ordersFrom, type Order } from './orders';
import { allPlans } from './quick/plans';
import { addTurns } from './quick/turning';

const MOST_PLACES = 600;

/** Plans of one family are variations on one idea. */
function familyOf(plan: Plan): string {
  if (plan.kind === 'attack') return `attack ${plan.target.unit.id}`;
  return 'fighter' in plan ? `${plan.kind} ${plan.fighter.unit.id}` : plan.kind;
}

/** The best legal actions by `quick`'s scores, with no more than `alike` of any one idea. */
export function shortlist(skirmish: Skirmish, most: number, alike: number, luck: Luck): Order[] {
  const look = { places: MOST_PLACES, every: true, luck };
  const orders: Order[] = [];
  const isFresh = (plan: Plan): boolean =>
    orders.filter((order) => familyOf(order.plan) === familyOf(plan)).length < alike;
  const plans = allPlans(skirmish, look);
  addTurns(skirmish, plans);
  for (const order of most > 0 ? ordersFrom(skirmish, plans, look, isFresh) : []) {
    if (orders.push(order) >= most) break;
  }
  return orders;
}
