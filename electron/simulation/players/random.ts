import { oneOf, shuffled, type Luck } from './luck';
import type { Fighter } from './model/fighter';
import type { Plan } from './model/plan';
import type { Skirmish } from './model/skirmish';
import { legalOrder, PASSING, type Order } from './orders';

const MOST_TRIES = 12;

function* moves(skirmish: Skirmish, ready: readonly Fighter[], luck: Luck): Generator<Plan> {
  for (const fighter of ready) {
    const { spots, out } = fighter.gait.from(fighter.spot);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const to = out && luck() * (spots.length + 1) < 1 ? out : oneOf(spots, luck);
      if (out && to === out) yield { score: 0, kind: 'leave', fighter, to: out };
      else if (to && skirmish.isFree(fighter, to)) yield { score: 0, kind: 'move', fighter, to };
    }
  }
}

function* attacks(skirmish: Skirmish, ready: readonly Fighter[], luck: Luck): Generator<Plan> {
  const { enemy } = skirmish;
  for (const fighter of ready) {
    for (const target of shuffled(enemy.fighters, luck)) {
      if (!skirmish.canFire(fighter, target)) continue;
      const support: Fighter[] = [];
      for (const friend of ready) {
        if (friend === fighter || luck() < 0.5 || !skirmish.canFire(friend, target)) continue;
        const inSight = [fighter, ...support].every(({ spot }) => skirmish.sees(spot, friend.spot));
        if (inSight || skirmish.supportSeesTargetOnly) support.push(friend);
      }
      yield { score: 0, kind: 'attack', fighter, target, support };
    }
  }
}

/** Any kind of action that is open to the side, and then any legal instance of it. */
export function randomOrder(skirmish: Skirmish, luck: Luck): Order {
  const fighters = shuffled(skirmish.own.fighters, luck);
  const ready = fighters.filter((fighter) => fighter.ready);
  const kinds: Iterable<Plan>[] = [
    moves(skirmish, ready, luck),
    attacks(skirmish, ready, luck),
    [{ score: 0, kind: 'clear-yellow' }],
    fighters.filter(({ red }) => red).map((fighter) => ({ score: 0, kind: 'clear-red', fighter })),
    [PASSING.plan],
  ];
  for (const kind of shuffled(kinds, luck)) {
    for (const plan of kind) {
      const order = legalOrder(skirmish, plan);
      if (order) return order;
    }
  }
  return PASSING;
}
