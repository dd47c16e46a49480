import type { BalanceRequest } from '#shared/api/lab';
import { isFair } from '#shared/lab/fairness';
import { leaderIn, noCounts, type Counts } from '#shared/lab/figures';
import { CONFIRMING_GAMES } from '#shared/lab/terms';
import type { Search } from '#shared/lab/views';
import { seedFor } from '../bot/rng';
import { candidatesFor, type Candidate } from './candidates';
import { fairestOf, FINALISTS, roundsFor, SIFTING_GAMES } from './halving';
import type { PlaySeries } from './pool';
import type { Subject } from './subject';

/** The search for the changes that make a battle fairest. It is budgeted in games, so one seed gives one answer. */
export class Balancing {
  #stage: Search['stage'] = 'measuring';
  #tried = 0;
  #left = 0;
  #sifted = 0;
  #planned = (1 + FINALISTS) * CONFIRMING_GAMES + SIFTING_GAMES;

  constructor(
    private readonly subject: Subject,
    private readonly request: BalanceRequest,
  ) {}

  /** `shown` is the number of games that the run's own figures hold. */
  progress(shown: number): Search {
    const played = shown + this.#sifted;
    return { stage: this.#stage, tried: this.#tried, left: this.#left, played, planned: this.#planned };
  }

  /** The best changes, or none for a fair battle. The search avoids the run's own seed, which is kept for confirming them. */
  async finalists(asItStands: Counts, play: PlaySeries): Promise<Candidate[]> {
    const candidates = isFair(asItStands) ? [] : await candidatesFor(this.subject, leaderIn(asItStands));
    const sifting = roundsFor(candidates.length).reduce((sum, { contenders, games }) => sum + contenders * games, 0);
    this.#planned = (1 + Math.min(FINALISTS, candidates.length)) * CONFIRMING_GAMES + sifting;
    this.#tried = candidates.length;
    this.#stage = 'sifting';
    const finalists = await fairestOf(candidates, async (left, games, round) => {
      this.#left = left.length;
      const results = left.map(noCounts);
      const series = { levels: this.request.levels, games, seed: seedFor(this.request.seed, round), varied: true };
      const battles = left.map(({ battle }) => battle);
      await play(battles, series, (played) => {
        this.#sifted += played.length;
        for (const { variant, outcome } of played) if (results[variant]) results[variant][outcome]++;
      });
      return results;
    });
    this.#left = finalists.length;
    this.#stage = 'confirming';
    return finalists;
  }
}
