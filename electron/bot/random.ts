import { oneOf, shuffled, type Rng } from './rng';
import type { Fighter } from './model/fighter';
import type { Plan } from './model/plan';
import type { SearchState } from './model/search-state';
import { legalOrder, PASSING, type Order } from './orders';

const MOST_TRIES = 12;

function* moves(search: SearchState, ready: readonly Fighter[], rng: Rng): Generator<Plan> {
  for (const fighter of ready) {
    const { spots, out } = fighter.moveRange.from(fighter.spot);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const to = out && rng() * (spots.length + 1) < 1 ? out : oneOf(spots, rng);
      if (out && to === out) yield { score: 0, kind: 'leave', fighter, to: out };
      else if (to && search.isFree(fighter, to)) yield { score: 0, kind: 'move', fighter, to };
    }
  }
}

function* attacks(search: SearchState, ready: readonly Fighter[], rng: Rng): Generator<Plan> {
  const { enemy } = search;
  for (const fighter of ready) {
    for (const target of shuffled(enemy.fighters, rng)) {
      if (!search.canFire(fighter, target)) continue;
      const support: Fighter[] = [];
      for (const friend of ready) {
        if (friend === fighter || rng() < 0.5 || !search.canFire(friend, target)) continue;
        const inSight = [fighter, ...support].every(({ spot }) => search.sees(spot, friend.spot));
        if (inSight || search.supportSeesTargetOnly) support.push(friend);
      }
      yield { score: 0, kind: 'attack', fighter, target, support };
    }
  }
}

/** Any kind of action that is open to the side, and then any legal instance of it. */
export function randomOrder(search: SearchState, rng: Rng): Order {
  const fighters = shuffled(search.own.fighters, rng);
  const ready = fighters.filter((fighter) => fighter.ready);
  const kinds: Iterable<Plan>[] = [
    moves(search, ready, rng),
    attacks(search, ready, rng),
    [{ score: 0, kind: 'clear-yellow' }],
    fighters.filter(({ red }) => red).map((fighter) => ({ score: 0, kind: 'clear-red', fighter })),
    [PASSING.plan],
  ];
  for (const kind of shuffled(kinds, rng)) {
    for (const plan of kind) {
      const order = legalOrder(search, plan);
      if (order) return order;
    }
  }
  return PASSING;
}
