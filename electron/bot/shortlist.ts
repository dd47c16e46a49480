import type { Rng } from './rng';
import type { Plan } from './model/plan';
import type { SearchState } from './model/search-state';
import { ordersFrom, type Order } from './orders';
import { allPlans } from './evaluation/plans';
import { addTurns } from './evaluation/turning';

const MOST_PLACES = 600;

/** Plans of one family are variations on one idea. */
function familyOf(plan: Plan): string {
  if (plan.kind === 'attack') return `attack ${plan.target.id}`;
  return 'unit' in plan ? `${plan.kind} ${plan.unit.id}` : plan.kind;
}

/** The best legal actions by `quick`'s scores, with no more than `alike` of any one idea. */
export function shortlist(search: SearchState, most: number, alike: number, rng: Rng): Order[] {
  const effort = { places: MOST_PLACES, every: true, rng };
  const orders: Order[] = [];
  const isNewIdea = (plan: Plan): boolean =>
    orders.filter((order) => familyOf(order.plan) === familyOf(plan)).length < alike;
  const plans = allPlans(search, effort);
  addTurns(search, plans);
  for (const order of most > 0 ? ordersFrom(search, plans, effort, isNewIdea) : []) {
    if (orders.push(order) >= most) break;
  }
  return orders;
}

/** The first so many of the orders, with only one of any idea. */
export function firstIdeas(orders: Iterable<Order>, most: number): Order[] {
  const ideas = new Map<string, Order>();
  for (const order of orders) {
    if (ideas.size >= most) break;
    if (!ideas.has(familyOf(order.plan))) ideas.set(familyOf(order.plan), order);
  }
  return [...ideas.values()];
}
