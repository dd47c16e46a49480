import { turnDice } from '../model/turn-dice';
import { seededRng, seedFor } from '../rng';
import { bestOf, PASS, type Plan } from '../model/plan';
import { simulateTurn } from '../model/simulate-turn';
import type { SearchState } from '../model/search-state';
import { PASSING, type Order } from '../orders';
import { VICTORY } from '../evaluation/worth';
import { allPlans } from '../evaluation/plans';
import { shortlist } from '../shortlist';
import { winLogOdds } from './win-estimate';

const SEARCH = {
  /** How many actions are tried, and how many of them may be variations on one idea. */
  candidates: 16,
  alike: 3,
  /** The turns that each trial plays, counting both sides'. */
  depth: 6,
  /** The turns that are played in all, with six units a side. */
  turns: 24_000,
  /** The places weighed for each unit in a trial. */
  places: 16,
  /** How much a point of `quick`'s score counts, as a chance of winning: it settles what the trials cannot. */
  prior: 0.001,
};

/** A position is judged as if its log-odds were no longer than this, so that a lost or won game is still played well. */
const LONGEST_ODDS = 1.5;
/** Twelve units on the table cost so much to think about; up to twice that, the search keeps its size. */
const USUAL_WORK = 12 ** 2;
const BIG_TABLE_SPOTS = 2500;
/** So many trials without a shot show that there is nothing to look ahead at. */
const PROBE_TRIALS = 8;
/** Luck comes to nothing on average, so taking it out of each trial leaves the mean as it was and lessens the noise. */
const CHANCE_PER_PIP = 0.016;
/** A win is worth this much less for each action that it is put off. */
const DELAY = 0.003;

/** Plays the plan, and a few turns of `quick` against itself, on made-up dice. */
function trial(
  search: SearchState,
  first: Plan,
  seed: number,
  handicap: number,
): { chance: number; eventful: boolean } {
  let outcome = null;
  let eventful = false;
  let action = 0;
  const horizon = search.turn + SEARCH.depth;
  for (; search.turn < horizon && !outcome; action++) {
    const effort = { places: SEARCH.places, every: false, rng: seededRng(seedFor(seed, 2 * action)) };
    const plan = action === 0 ? first : (bestOf(allPlans(search, effort)) ?? PASS);
    eventful ||= plan.kind === 'attack';
    outcome = simulateTurn(search, plan, turnDice(seededRng(seedFor(seed, 2 * action + 1))));
  }
  let chance = 0.5;
  if (!outcome) chance = 1 / (1 + Math.exp(handicap - winLogOdds(search)));
  else if (outcome !== 'draw') chance = outcome === search.own.side ? 1 - DELAY * action : DELAY * action;
  chance -= CHANCE_PER_PIP * search.luck;
  search.reset();
  return { chance, eventful: eventful || outcome !== null };
}

/** How many turns the search may play. Bigger armies and tables, and more actions, make each turn dearer. */
function budgetFor({ own, enemy, navGrid, numbers }: SearchState): number {
  const work = (own.units.length + enemy.units.length) ** 2 * (navGrid.spots.length > BIG_TABLE_SPOTS ? 4 : 1);
  return (SEARCH.turns / numbers.actionsPerTurn) * Math.min(1, (2 * USUAL_WORK) / work);
}

function needsNoSearch(search: SearchState, best: Plan, seed: number): boolean {
  // Trials keep every heading, so they cannot see what a turn is for.
  if (best.score > VICTORY / 2 || best.kind === 'turn') return true;
  for (let each = 0; each < PROBE_TRIALS; each++)
    if (trial(search, best, seedFor(seed, each), 0).eventful) return false;
  return true;
}

/** Tries the actions, which come in `quick`'s order, on the same dice, and drops the worse half after each round. */
export function searched(search: SearchState, orders: readonly Order[], seed: number, keep = 1): Order[] {
  if (orders.length < 2 || needsNoSearch(search, orders[0]?.plan ?? PASS, seed)) return [...orders];
  const odds = winLogOdds(search);
  const handicap = odds - Math.min(LONGEST_ODDS, Math.max(-LONGEST_ODDS, odds));
  // Trials expect the enemy to come on. One that does not must in the end be gone after, as `quick` would.
  const prior = SEARCH.prior * (1 + (search.turn / Math.min(60, search.lastTurn / 2)) ** 4);
  // For the same reason, doing nothing is tried only if `quick` has nothing better.
  let field = orders.filter(({ plan }, index) => plan !== PASS || index === 0).map((order) => ({ order, wins: 0 }));
  const rounds = Math.max(1, Math.ceil(Math.log2(field.length / keep)));
  const budget = budgetFor(search) * Math.min(1, field.length / SEARCH.candidates + 0.25);
  let played = 0;
  for (let round = 0; round < rounds; round++) {
    const trials = Math.ceil(budget / (rounds * field.length * SEARCH.depth));
    for (const entry of field) {
      for (let each = 0; each < trials; each++) {
        entry.wins += trial(search, entry.order.plan, seedFor(seed, played + each), handicap).chance;
      }
    }
    played += trials;
    const merit = ({ order, wins }: (typeof field)[number]): number => wins / played + prior * order.plan.score;
    field = field.sort((a, b) => merit(b) - merit(a)).slice(0, Math.max(keep, Math.ceil(field.length / 2)));
  }
  return field.map(({ order }) => order);
}

export const strongOrder = (search: SearchState, seed: number): Order =>
  searched(search, shortlist(search, SEARCH.candidates, SEARCH.alike, seededRng(seed)), seed)[0] ?? PASSING;
