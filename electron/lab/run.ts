import { availableParallelism } from 'node:os';
import type { Battle } from '#shared/battle/model';
import type { GameLine } from '#shared/lab/figures';
import { CONFIRMING_GAMES } from '#shared/lab/terms';
import type { Progress, RunView } from '#shared/lab/views';
import type { BalanceRequest, RunRequest } from '#shared/api/lab';
import { messageOf } from '#shared/result';
import { Game, newRecord } from '../engine/game';
import { battleRules } from '../games/battle/rules/rules';
import type { BattleGame } from '../games/battle/views/history';
import { assumptionsOf } from './assumptions';
import { Balancing } from './balancing';
import { Totals } from './totals';
import { gameSeed } from './played-game';
import { withPool, type PlaySeries } from './pool';
import { BotWorker, withWorkers } from '../bot/workers/bot-worker';
import { changeIn, type Subject } from './subject';
import { deployedFor, setUpOf, stylesIn } from './variation';

interface Variant {
  battle: Battle;
  totals: Totals;
}

const variantOf = (battle: Battle): Variant => ({ battle, totals: new Totals(battle.table) });

/**
 * One press of Run: a subject and its changes, played in the background from the moment that this is made.
 * A request that names no changes is to balance the subject, and the run finds its own.
 */
export class Run {
  applied: RunView['applied'] = null;
  readonly #about: Omit<RunView, 'applied' | 'progress' | 'assumptions'>;
  readonly #variants: [Variant, ...Variant[]];
  readonly #balancing: Balancing | null;
  readonly #stopper = new AbortController();
  readonly #began = performance.now();
  #end: (Pick<Progress, 'state' | 'failure'> & { at: number }) | null = null;

  constructor(subject: Subject, request: RunRequest | BalanceRequest) {
    const { view, opening } = subject;
    if (view.problem !== null) throw new Error(view.problem);
    const { reference, identity, version, name, scene, possibleChanges } = view;
    const { levels, seed, games, changes: ids } = { games: CONFIRMING_GAMES, changes: [], ...request };
    const changes = [...new Set(ids)].map((id) => changeIn(possibleChanges, id));
    this.#about = { reference, identity, version, name, scene, levels, games, seed, changes };
    this.#variants = [variantOf(opening()), ...changes.map(({ id }) => variantOf(opening(id)))];
    this.#balancing = 'changes' in request ? null : new Balancing(subject, request);
    // One core is left to the two windows, unless that would halve the pace of a search that the referee waits for.
    const workers = Math.max(Math.min(this.#balancing ? 2 : 1, availableParallelism()), availableParallelism() - 1);
    withPool({ workers, background: true, signal: this.#stopper.signal }, (play) => this.#playAll(play)).then(
      () => this.#finish('done'),
      (error: unknown) => this.#finish('failed', messageOf(error)),
    );
  }

  get view(): RunView {
    const [{ battle }, ...changed] = this.#variants;
    const assumptions = assumptionsOf([battle, ...changed.map((variant) => variant.battle)]);
    return { ...this.#about, assumptions, applied: this.applied, progress: this.progress };
  }

  get progress(): Progress {
    const { state, failure, at } = this.#end ?? { state: 'running', failure: null, at: performance.now() };
    const figures = this.#variants.map(({ totals }) => totals.figures);
    const search = this.#balancing?.progress(figures.reduce((sum, { games }) => sum + games, 0)) ?? null;
    return { state, failure, seconds: (at - this.#began) / 1000, figures, search };
  }

  cancel(): void {
    this.#finish('cancelled');
    this.#stopper.abort();
  }

  gamesOf(variant: number): GameLine[] {
    return this.#variant(variant).totals.lines;
  }

  /** Plays one of the games again from its seed. Null if the signal stopped it. */
  async replay(variant: number, index: number, signal: AbortSignal): Promise<BattleGame | null> {
    const setUp = setUpOf(index, true);
    const battle = deployedFor(this.#variant(variant).battle, setUp);
    const { levels, games } = this.#about;
    if (index >= games) throw new Error(`This run has no battle ${index + 1}.`);
    const seed = gameSeed(this.#about.seed, index);
    const play = (worker: BotWorker) => worker.call('entriesOf', battle, levels, seed, stylesIn(setUp));
    const [entries] = (await withWorkers([new BotWorker()], play, signal)) ?? [];
    if (!entries || signal.aborted) return null;
    const start = { ...battle, setAside: undefined, overtime: false };
    return new Game(battleRules, { ...newRecord(start, seed), entries, cursor: entries.length });
  }

  async #playAll(play: PlaySeries): Promise<void> {
    const { levels, games, seed } = this.#about;
    const fill = (variants: Variant[]): Promise<void> =>
      play(
        variants.map(({ battle }) => battle),
        { levels, games, seed, varied: true },
        (played) => {
          if (!this.#end) for (const game of played) variants[game.variant]?.totals.add(game);
        },
      );
    await fill(this.#variants);
    const finalists = (await this.#balancing?.finalists(this.#variants[0].totals.figures, play)) ?? [];
    if (finalists.length === 0 || this.#end) return;
    this.#about.changes = finalists.map(({ change }) => change);
    this.#variants.push(...finalists.map(({ battle }) => variantOf(battle)));
    await fill(this.#variants.slice(1));
  }

  #variant(index: number) {
    const variant = this.#variants[index];
    if (!variant) throw new Error('That change is not part of this run.');
    return variant;
  }

  #finish(state: Progress['state'], failure: string | null = null): void {
    this.#end ??= { state, failure, at: performance.now() };
  }
}
