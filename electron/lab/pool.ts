import { availableParallelism } from 'node:os';
import type { Battle } from '#shared/battle/model';
import type { Figures, Levels } from '#shared/lab/figures';
import { Totals } from './totals';
import type { PlayedGame } from './played-game';
import { pausedUntil } from '../bot/workers/pause';
import { runWorker } from '../bot/workers/start';

interface Series {
  levels: Levels;
  games: number;
  seed: number;
  /** One for each core, unless it is given. The results do not depend on it. */
  workers?: number;
  /** The workers give way to everything else, where the system allows it. */
  background?: boolean;
  /** Stops the workers at once. The games that were in by then still count. */
  signal?: AbortSignal;
}

/** Plays every battle on the same seeds, in workers that last only as long as the work. */
export async function playSeries(
  battles: readonly Battle[],
  { workers = availableParallelism(), signal, ...series }: Series,
  onGames: (games: PlayedGame[]) => void,
): Promise<void> {
  const job = {
    is: 'games',
    battles,
    ...series,
    pausedUntil,
    taken: new Int32Array(new SharedArrayBuffer(4)),
  } as const;
  const onMessage = (games: unknown): void => {
    onGames(games as PlayedGame[]);
  };
  const stoppers = Array.from(
    { length: Math.min(workers, series.games * battles.length) },
    () => new AbortController(),
  );
  const stop = (): void => {
    for (const stopper of stoppers) stopper.abort();
  };
  if (signal?.aborted) return;
  signal?.addEventListener('abort', stop);
  try {
    await Promise.all(stoppers.map((stopper) => runWorker(job, onMessage, stopper.signal)));
  } finally {
    // One worker's crash ends the others.
    stop();
    signal?.removeEventListener('abort', stop);
  }
}

export async function simulate({
  battle,
  onProgress,
  ...series
}: Series & { battle: Battle; onProgress?: (soFar: Figures) => void }): Promise<Figures> {
  const totals = new Totals(battle.table);
  await playSeries([battle], series, (games) => {
    for (const game of games) totals.add(game);
    onProgress?.(totals.figures);
  });
  return totals.figures;
}
