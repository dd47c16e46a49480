import { luckOf, seedFor } from '../luck';
import { bestOf, PASS, type Plan } from '../model/plan';
import { rehearse } from '../model/rehearsal';
import type { Skirmish } from '../model/skirmish';
import { PASSING, type Order } from '../orders';
import { VICTORY } from '../quick/appraisal';
import { allPlans } from '../quick/plans';
import { shortlist } from '../shortlist';
import { outlookOf } from './outlook';

export const SEARCH = {
  candidates: 16,
  alike: 3,
  /** The turns that each trial plays, counting both sides'. */
  depth: 6,
  /** The turns that are played in all, with six units a side. */
  turns: 10_000,
  places: 16,
  /** How much a point of `quick`'s score counts, as a chance of winning: it settles what the trials cannot. */
  prior: 0.002,
};

/** A position is judged as if its log-odds were no longer than this, so that a lost or won game is still played well. */
const LONGEST_ODDS = 1.5;
const USUAL_WORK = 36;

/** The chance of winning, after the plan and a few turns of `quick` play on made-up dice. */
function trial(skirmish: Skirmish, first: Plan, seed: number, handicap: number): number {
  let outcome = null;
  for (let turn = 0; turn < SEARCH.depth && !outcome; turn++) {
    const look = { places: SEARCH.places, every: false, luck: luckOf(seedFor(seed, 2 * turn)) };
    const plan = turn === 0 ? first : (bestOf(allPlans(skirmish, look)) ?? PASS);
    outcome = rehearse(skirmish, plan, luckOf(seedFor(seed, 2 * turn + 1)));
  }
  const chance = outcome
    ? outcome === 'draw'
      ? 0.5
      : Number(outcome === skirmish.own.side)
    : 1 / (1 + Math.exp(handicap - outlookOf(skirmish)));
  skirmish.reset();
  return chance;
}

/** How many turns the search may play. Bigger armies and tables make each turn dearer. */
function budgetFor({ own, enemy, lattice }: Skirmish): number {
  const work = ((own.fighters.length + enemy.fighters.length) / 2) ** 2 * (lattice.spots.length > 2500 ? 2 : 1);
  return SEARCH.turns * Math.min(1, (2 * USUAL_WORK) / work);
}

/** Tries the likeliest actions on the same dice, and drops the worse half after each round. Best first. */
export function searched(skirmish: Skirmish, orders: readonly Order[], seed: number, keep = 1): Order[] {
  const first = orders[0]?.plan ?? PASS;
  // Trials keep every heading, so they cannot see what a turn is for.
  if (orders.length < 2 || first.score > VICTORY / 2 || first.kind === 'turn') return [...orders];
  const odds = outlookOf(skirmish);
  const handicap = odds - Math.min(LONGEST_ODDS, Math.max(-LONGEST_ODDS, odds));
  const rounds = Math.max(1, Math.ceil(Math.log2(orders.length / keep)));
  let field = orders.map((order) => ({ order, wins: 0 }));
  let played = 0;
  for (let round = 0; round < rounds; round++) {
    const trials = Math.ceil(budgetFor(skirmish) / (rounds * field.length * SEARCH.depth));
    for (const entry of field) {
      for (let each = 0; each < trials; each++) {
        entry.wins += trial(skirmish, entry.order.plan, seedFor(seed, played + each), handicap);
      }
    }
    played += trials;
    const merit = ({ order, wins }: (typeof field)[number]): number => wins / played + SEARCH.prior * order.plan.score;
    field = field.sort((a, b) => merit(b) - merit(a)).slice(0, Math.max(keep, Math.ceil(field.length / 2)));
  }
  return field.map(({ order }) => order);
}

export const strongOrder = (skirmish: Skirmish, seed: number): Order =>
  searched(skirmish, shortlist(skirmish, SEARCH.candidates, SEARCH.alike, luckOf(seed)), seed)[0] ?? PASSING;
