import { availableParallelism } from 'node:os';
import type { Battle } from '#shared/battle/model';
import type { Figures, Levels } from '#shared/lab/figures';
import { Totals } from './totals';
import type { PlayedGame } from './played-game';
import { pausedUntil } from '../bot/workers/pause';
import { BotWorker, withWorkers } from '../bot/workers/bot-worker';

interface SeriesOptions {
  levels: Levels;
  games: number;
  seed: number;
  /** The games go through the set-ups in turn. Otherwise all are played from the first. */
  varied?: boolean;
  /** One for each core, unless it is given. The results do not depend on it. */
  workers?: number;
  /** The workers run at a low priority, where the system allows it. */
  background?: boolean;
  /** Stops the workers at once. The games that were in by then still count. */
  signal?: AbortSignal;
}

/** Plays every battle on the same seeds, in workers that last only as long as the work. */
export async function playSeries(
  battles: readonly Battle[],
  { workers = availableParallelism(), background, signal, varied = false, ...options }: SeriesOptions,
  onGames: (games: PlayedGame[]) => void,
): Promise<void> {
  const series = { battles, ...options, varied, pausedUntil, begun: new Int32Array(new SharedArrayBuffer(4)) };
  const length = Math.min(workers, options.games * battles.length);
  const pool = Array.from({ length }, () => new BotWorker({ background, onGames }));
  await withWorkers(pool, (worker) => worker.call('playGames', series), signal);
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
