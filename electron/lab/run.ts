import { availableParallelism } from 'node:os';
import type { Battle } from '#shared/battle/model';
import type { GameLine } from '#shared/lab/figures';
import type { Progress, RunView } from '#shared/lab/views';
import type { RunRequest } from '#shared/api/lab';
import { messageOf } from '#shared/result';
import { Game, newRecord } from '../engine/game';
import { battleRules } from '../games/battle/rules/rules';
import type { BattleGame } from '../games/battle/views/history';
import { assumptionsOf } from './assumptions';
import { Totals } from './totals';
import { gameSeed } from './played-game';
import { playSeries } from './pool';
import { BotWorker, withWorkers } from '../bot/workers/bot-worker';
import { changeIn, type Subject } from './subject';
import { deployedFor, setUpOf, stylesIn } from './variation';

/** One press of Run: a subject and its changes, played in the background from the moment that this is made. */
export class Run {
  applied: RunView['applied'] = null;
  readonly #about: Omit<RunView, 'applied' | 'progress'>;
  readonly #variants: { battle: Battle; totals: Totals }[];
  readonly #stopper = new AbortController();
  readonly #began = performance.now();
  #end: (Pick<Progress, 'state' | 'failure'> & { at: number }) | null = null;

  constructor({ view, opening }: Subject, { levels, games, seed, changes: ids }: RunRequest) {
    if (view.problem !== null) throw new Error(view.problem);
    const { reference, identity, version, name, scene, possibleChanges } = view;
    const changes = [...new Set(ids)].map((id) => changeIn(possibleChanges, id));
    const battles = [opening(), ...changes.map(({ id }) => opening(id))] as const;
    this.#about = {
      reference,
      identity,
      version,
      name,
      scene,
      levels,
      games,
      seed,
      changes,
      assumptions: assumptionsOf(battles),
    };
    this.#variants = battles.map((battle) => ({ battle, totals: new Totals(battle.table) }));
    // One core is left to the two windows.
    const workers = Math.max(1, availableParallelism() - 1);
    playSeries(
      battles,
      { levels, games, seed, varied: true, workers, background: true, signal: this.#stopper.signal },
      (played) => {
        if (!this.#end) for (const game of played) this.#variant(game.variant).totals.add(game);
      },
    ).then(
      () => this.#finish('done'),
      (error: unknown) => this.#finish('failed', messageOf(error)),
    );
  }

  get view(): RunView {
    return { ...this.#about, applied: this.applied, progress: this.progress };
  }

  get progress(): Progress {
    const { state, failure, at } = this.#end ?? { state: 'running', failure: null, at: performance.now() };
    const figures = this.#variants.map(({ totals }) => totals.figures);
    return { state, failure, seconds: (at - this.#began) / 1000, figures };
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

  #variant(index: number) {
    const variant = this.#variants[index];
    if (!variant) throw new Error('That change is not part of this run.');
    return variant;
  }

  #finish(state: Progress['state'], failure: string | null = null): void {
    this.#end ??= { state, failure, at: performance.now() };
  }
}
