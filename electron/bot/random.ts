import { oneOf, shuffled, type Rng } from './rng';
import type { SimUnit } from './model/sim-unit';
import type { Plan } from './model/plan';
import type { SearchState } from './model/search-state';
import { legalOrder, PASSING, type Order } from './orders';

const MOST_TRIES = 12;

function* moves(search: SearchState, ready: readonly SimUnit[], rng: Rng): Generator<Plan> {
  for (const unit of ready) {
    const { spots, out } = unit.moveRange.from(unit.spot);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const to = out && rng() * (spots.length + 1) < 1 ? out : oneOf(spots, rng);
      if (out && to === out) yield { score: 0, kind: 'leave', unit, to: out };
      else if (to && search.isFree(unit, to)) yield { score: 0, kind: 'move', unit, to };
    }
  }
}

function* attacks(search: SearchState, ready: readonly SimUnit[], rng: Rng): Generator<Plan> {
  const { enemy } = search;
  for (const unit of ready) {
    for (const target of shuffled(enemy.units, rng)) {
      if (!search.canFire(unit, target)) continue;
      const support: SimUnit[] = [];
      for (const friend of ready) {
        if (friend === unit || rng() < 0.5 || !search.canFire(friend, target)) continue;
        const inSight = [unit, ...support].every(({ spot }) => search.sees(spot, friend.spot));
        if (inSight || search.supportSeesTargetOnly) support.push(friend);
      }
      yield { score: 0, kind: 'attack', unit, target, support };
    }
  }
}

/** Any kind of action that is open to the side, and then any legal instance of it. */
export function randomOrder(search: SearchState, rng: Rng): Order {
  const units = shuffled(search.own.units, rng);
  const ready = units.filter((unit) => unit.ready);
  const kinds: Iterable<Plan>[] = [
    moves(search, ready, rng),
    attacks(search, ready, rng),
    [{ score: 0, kind: 'clear-yellow' }],
    units.filter(({ red }) => red).map((unit) => ({ score: 0, kind: 'clear-red', unit })),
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
