// A player for a child or a newcomer. Each action makes sense, but it has a beginner's blind spots.
import { addMoves, prepareMoveScores } from './evaluation/moves';
import { standingPlans } from './evaluation/plans';
import { addTurns } from './evaluation/turning';
import type { Weights } from './evaluation/weights';
import { VICTORY } from './evaluation/worth';
import type { Plan } from './model/plan';
import type { SearchState } from './model/search-state';
import { ordersFrom, PASSING, type Order } from './orders';
import type { Rng } from './rng';

const PLACES = 8;
const MOST_SUPPORTERS = 1;
/** It takes an action for anything from its true worth down to this share of it. */
const LEAST_SHARE = 0.1;

/** It spreads its fire, and leaves the wounded in the open. */
const careless = (weights: Weights): Weights => ({
  ...weights,
  focus: weights.focus / 2,
  massing: weights.massing / 2,
  exposure: weights.exposure / 2,
  weakestLink: 0,
});

const isSimple = (plan: Plan): boolean => plan.kind !== 'attack' || plan.support.length <= MOST_SUPPORTERS;

/** Even a beginner sees a win. */
const shareSeen = ({ score }: Plan, rng: Rng): number =>
  score > VICTORY / 2 ? 1 : LEAST_SHARE + (1 - LEAST_SHARE) * rng();

export function gentleOrder(search: SearchState, rng: Rng): Order {
  const { own } = search;
  own.weights = careless(own.weights);
  const effort = { places: PLACES, every: false, rng };
  const plans = standingPlans(search, true).filter(isSimple);
  prepareMoveScores(search);
  for (const unit of own.units) if (unit.ready) addMoves(search, unit, effort, null, plans);
  addTurns(search, plans);
  const misjudged = plans.map((plan) => ({ ...plan, score: plan.score * shareSeen(plan, rng) }));
  return ordersFrom(search, misjudged, effort, () => true).next().value ?? PASSING;
}
