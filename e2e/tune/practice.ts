// A game in the computer's model, and what there is to learn from it.
import { quickPlan } from '../../electron/bot/evaluation/plans';
import { VICTORY } from '../../electron/bot/evaluation/worth';
import { Appraiser } from '../../electron/bot/judgement/appraiser';
import { candidates, NARROW } from '../../electron/bot/judgement/candidates';
import type { Network } from '../../electron/bot/judgement/network';
import type { SearchState } from '../../electron/bot/model/search-state';
import { simulateTurn } from '../../electron/bot/model/simulate-turn';
import { turnDice } from '../../electron/bot/model/turn-dice';
import type { Rng } from '../../electron/bot/rng';
import type { Example } from './learner';

/** One who watches plays as `quick`, and learns from that. */
export type Role = 'quick' | 'watches' | 'learns';

/** A game that lasts longer is lost by both sides, so that neither learns to sit still. */
const MOST_TURNS = 140;
/** The λ of TD(λ): how much of the lesson of a turn comes from beyond the side's next. */
const FORESIGHT = 0.6;

function turnOf(search: SearchState, role: Role, network: Network, rng: Rng, examples: Example[]) {
  const usual = quickPlan(search, rng);
  if (role === 'quick' || usual.score > VICTORY / 2) return usual;
  const others = role === 'learns' ? candidates(search, NARROW, rng) : [];
  const appraiser = new Appraiser(search, network);
  const best = appraiser.bestOf([usual, ...others]);
  examples.push({ chance: appraiser.chanceAfter(best.plan), signs: appraiser.signs });
  return best.plan;
}

/** Replaces each guess at the chance of winning with a blend of the later guesses and the result. */
function inHindsight(guesses: Example[], won: boolean): Example[] {
  let later = Number(won);
  return guesses.toReversed().map(({ signs, chance }) => {
    const example = { signs, chance: later };
    later = FORESIGHT * later + (1 - FORESIGHT) * chance;
    return example;
  });
}

/** The roles are those of the side that goes first, and of the other. */
export function practise(search: SearchState, roles: Role[], network: Network, rng: Rng) {
  const armies = [search.own, search.enemy];
  const guesses: Example[][] = [[], []];
  let outcome = null;
  search.reset();
  while (!outcome && search.turn <= MOST_TURNS) {
    const seat = armies.indexOf(search.acting);
    outcome = simulateTurn(search, turnOf(search, roles[seat], network, rng, guesses[seat]), turnDice(rng));
  }
  const won = armies.map(({ side }) => side === outcome);
  return { won, examples: guesses.flatMap((each, seat) => inHindsight(each, won[seat])) };
}
