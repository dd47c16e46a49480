// The network's best few actions, tried against `quick` for two turns a side before one is chosen.
import { quickPlan } from '../evaluation/plans';
import { evenChance } from '../model/even-chance';
import type { Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';
import { simulateTurn } from '../model/simulate-turn';
import { turnDice } from '../model/turn-dice';
import { seededRng, seedFor, type Rng } from '../rng';
import { Appraiser } from './appraiser';
import { candidates, NARROW } from './candidates';
import type { Network } from './network';

/** The turns that a trial plays, counting both sides'. The network then judges the best action that would follow. */
const DEPTH = 4;
/** In each round, so many of the best actions get so many more trials. */
const ROUNDS = [
  { actions: Infinity, trials: 24 },
  { actions: 2, trials: 36 },
];
/** How much the network's own opinion still counts, which steadies the noise of the trials. */
const TRUST = 0.2;

export interface Weighed {
  plan: Plan;
  /** The chance of winning, by the network. */
  chance: number;
  /** What is added to any such chance, to favour the action. */
  bonus: number;
}

const ownTurn = (search: SearchState, network: Network, rng: Rng): { plan: Plan; chance: number } =>
  new Appraiser(search, network).bestOf(candidates(search, NARROW, rng));

/** `dice` has the chance for each turn. */
function trial(search: SearchState, network: Network, first: Plan, dice: readonly Rng[], seed: number): number {
  let next = { plan: first, chance: 0 };
  for (const [turn, chance] of dice.entries()) {
    const outcome = simulateTurn(search, next.plan, turnDice(chance));
    if (outcome) return Number(outcome === search.own.side);
    const rng = seededRng(seedFor(seed, turn));
    next = search.acting === search.own ? ownTurn(search, network, rng) : { ...next, plan: quickPlan(search, rng) };
  }
  return next.chance;
}

/** The same actions, best first. All are tried on the same dice, and the search is left as it was. */
export function lookedAhead(search: SearchState, network: Network, field: readonly Weighed[], rng: Rng): Plan[] {
  let ranked = field.map((weighed) => ({ ...weighed, wins: 0, played: 0 }));
  const merit = ({ wins, played, chance, bonus }: (typeof ranked)[number]): number =>
    ((1 - TRUST) * wins) / played + TRUST * chance + bonus;
  for (const { actions, trials } of field.length > 1 ? ROUNDS : []) {
    const turns = Array.from({ length: DEPTH }, () => evenChance(trials, rng));
    const seed = Math.floor(rng() * 2 ** 31);
    const tried = ranked.slice(0, actions);
    for (const entry of tried) {
      for (let each = 0; each < trials; each++) {
        const dice = turns.map((chanceOf) => chanceOf(each));
        entry.wins += trial(search, network, entry.plan, dice, seed + each);
        search.reset();
      }
      entry.played += trials;
    }
    ranked = [...tried.sort((a, b) => merit(b) - merit(a)), ...ranked.slice(actions)];
  }
  search.pickHuntSpots();
  return ranked.map(({ plan }) => plan);
}
