// How `strong` plays a straight fight: by the chance of winning that its network gives to each action.
import { PRINTED } from '#shared/battle/rule-numbers';
import { VICTORY } from '../evaluation/worth';
import type { SimArmy } from '../model/sim-army';
import type { SearchState } from '../model/search-state';
import { legalOrder, type Order } from '../orders';
import type { Rng } from '../rng';
import { Appraiser } from './appraiser';
import { candidates } from './candidates';
import { Network } from './network';
import weights from './weights.json';

/** The largest table that it has practised on, in square centimetres, and the smallest and largest armies. */
export const LARGEST_AREA = 60 * 60;
const FEWEST_UNITS = 3;
const MOST_A_SIDE = 9;

const BREADTH = { places: 200, alike: 3 };
/** What `quick` would do is given this much more chance, which settles what the network cannot tell apart. */
const DEFERENCE = 0.002;
/** From about this turn that grows fast: an enemy that does not come on must in the end be gone after. */
const PATIENCE = 40;

const network = new Network(Float64Array.from(weights));

function fightsToDestroy({ needs, units, lost, unseen, reserves }: SimArmy): boolean {
  const size = units.length + lost;
  return (
    Math.min(needs.kills, needs.points) < Infinity &&
    Math.min(needs.exit, needs.hold, needs.survive) === Infinity &&
    unseen + reserves === 0 &&
    units.length > 0 &&
    size >= FEWEST_UNITS &&
    size <= MOST_A_SIDE
  );
}

/** Whether the battle is of the kind that the network has learnt from. It knows nothing of any other. */
export function isFamiliar({ battle, numbers, hazards, lastTurn, own, enemy }: SearchState): boolean {
  const { width, height, walls } = battle.table;
  const isPlain = numbers === PRINTED && !hazards && !battle.belief && lastTurn === Infinity;
  return isPlain && walls.length === 0 && width * height <= LARGEST_AREA && [own, enemy].every(fightsToDestroy);
}

/** The legal actions, best first. `usual` is the one that `quick` would take. */
export function* judged(search: SearchState, usual: Order, rng: Rng): Generator<Order, void> {
  const appraiser = new Appraiser(search, network);
  // The network keeps every heading, so it cannot see what a turn is for.
  const isSettled = usual.plan.score > VICTORY / 2 || usual.plan.kind === 'turn';
  const bonus = isSettled ? Infinity : DEFERENCE * (1 + (search.turn / PATIENCE) ** 6);
  // Doing nothing is weighed only if `quick` has nothing better: it is no fun to wait for.
  const weighed = [usual.plan, ...candidates(search, BREADTH, rng).filter(({ kind }) => kind !== 'pass')]
    .map((plan, index) => ({ plan, chance: appraiser.chanceAfter(plan) + (index === 0 ? bonus : 0) }))
    .sort((a, b) => b.chance - a.chance);
  for (const { plan } of weighed) {
    const order = plan === usual.plan ? usual : legalOrder(search, plan);
    if (order) yield order;
  }
}
