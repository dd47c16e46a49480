import { availableParallelism } from 'node:os';
import type { Battle } from '#shared/battle/model';
import type { Figures, Levels } from '#shared/lab/figures';
import { Totals } from './totals';
import type { PlayedGame } from './played-game';
import { pausedUntil } from '../bot/workers/pause';
import { BotWorker, withWorkers } from '../bot/workers/bot-worker';

interface Games {
  levels: Levels;
  games: number;
  seed: number;
  /** The games go through the set-ups in turn. Otherwise all are played from the first. */
  varied?: boolean;
}

interface PoolOptions {
  /** One for each core, unless it is given. The results do not depend on it. */
  workers?: number;
  /** The workers run at a low priority, where the system allows it. */
  background?: boolean;
  /** Stops the workers at once. The games that were in by then still count. */
  signal?: AbortSignal;
}

type SeriesOptions = Games & PoolOptions;
type OnGames = (games: PlayedGame[]) => void;

/** Plays every battle on the same seeds. One series must end before the next begins. */
export type PlaySeries = (battles: readonly Battle[], games: Games, onGames: OnGames) => Promise<void>;

/** The same workers play one series after another, and so compile their code once. They last as long as the work. */
export async function withPool(
  { workers = availableParallelism(), background, signal }: PoolOptions,
  work: (play: PlaySeries) => Promise<void>,
): Promise<void> {
  let report: OnGames | undefined;
  const pool = Array.from(
    { length: workers },
    () => new BotWorker({ background, onGames: (games) => report?.(games) }),
  );
  const play: PlaySeries = async (battles, { levels, games, seed, varied = false }, onGames) => {
    const begun = new Int32Array(new SharedArrayBuffer(4));
    const series = { battles, levels, games, seed, varied, pausedUntil, begun };
    report = onGames;
    await Promise.all(pool.map((worker) => worker.call('playGames', series)));
  };
  let working: Promise<void> | undefined;
  await withWorkers(pool, () => (working ??= work(play)), signal);
}

export function playSeries(battles: readonly Battle[], options: SeriesOptions, onGames: OnGames): Promise<void> {
  const workers = Math.min(options.workers ?? availableParallelism(), options.games * battles.length);
  return withPool({ ...options, workers }, (play) => play(battles, options, onGames));
}

export async function simulate({
  battle,
  onProgress,
  ...series
}: SeriesOptions & { battle: Battle; onProgress?: (soFar: Figures) => void }): Promise<Figures> {
  const totals = new Totals(battle.table);
  await playSeries([battle], series, (games) => {
    for (const game of games) totals.add(game);
    onProgress?.(totals.figures);
  });
  return totals.figures;
}
