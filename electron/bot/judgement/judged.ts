// How `strong` plays a straight fight: its network weighs every action, and the best few are then tried ahead.
import { PRINTED } from '#shared/battle/rule-numbers';
import { VICTORY } from '../evaluation/worth';
import type { Plan } from '../model/plan';
import type { SimArmy } from '../model/sim-army';
import type { SearchState } from '../model/search-state';
import { legalOrder, type Order } from '../orders';
import type { Rng } from '../rng';
import { Appraiser } from './appraiser';
import { candidates } from './candidates';
import { lookedAhead, type Weighed } from './look-ahead';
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

/** At most so many actions are tried further, and only those within this much of the best one's chance. */
const CONTENDERS = 6;
const MARGIN = 0.05;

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

const meritOf = ({ chance, bonus }: Weighed): number => chance + bonus;

/** Two places are tried for a unit, and one attack on a target for each number of supporters. */
function ideaOf(plan: Plan): { idea: string; most: number } {
  if (plan.kind === 'attack') return { idea: `attack ${plan.target.id} ${plan.support.length}`, most: 1 };
  return { idea: 'unit' in plan ? `${plan.kind} ${plan.unit.id}` : plan.kind, most: plan.kind === 'move' ? 2 : 1 };
}

/** `ranked` comes best first. */
function contendersAmong(ranked: readonly Weighed[]): Weighed[] {
  const least = Math.max(...ranked.map(meritOf)) - MARGIN;
  const counts = new Map<string, number>();
  const isNew = ({ plan }: Weighed): boolean => {
    const { idea, most } = ideaOf(plan);
    const count = counts.get(idea) ?? 0;
    counts.set(idea, count + 1);
    return count < most;
  };
  return ranked.filter((weighed) => meritOf(weighed) >= least && isNew(weighed)).slice(0, CONTENDERS);
}

/** The legal actions, best first. `usual` is the one that `quick` would take. */
export function* judged(search: SearchState, usual: Order, rng: Rng): Generator<Order, void> {
  const appraiser = new Appraiser(search, network);
  // The network keeps every heading, so it cannot see what a turn is for.
  const isSettled = usual.plan.score > VICTORY / 2 || usual.plan.kind === 'turn';
  const bonus = isSettled ? Infinity : DEFERENCE * (1 + (search.turn / PATIENCE) ** 6);
  // Doing nothing is weighed only if `quick` has nothing better: it is no fun to wait for.
  const weighed = [usual.plan, ...candidates(search, BREADTH, rng).filter(({ kind }) => kind !== 'pass')]
    .map((plan, index) => ({ plan, chance: appraiser.chanceAfter(plan), bonus: index === 0 ? bonus : 0 }))
    .sort((a, b) => meritOf(b) - meritOf(a));
  const best = lookedAhead(search, network, contendersAmong(weighed), rng);
  for (const plan of new Set([...best, ...weighed.map((each) => each.plan)])) {
    const order = plan === usual.plan ? usual : legalOrder(search, plan);
    if (order) yield order;
  }
}
