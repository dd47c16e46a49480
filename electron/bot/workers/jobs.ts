import type { Battle } from '#shared/battle/model';
import type { Levels } from '#shared/lab/figures';
import type { choose, decide, setUp, suggest } from '../player';

/**
 * Play `games` of each battle, and post them as `PlayedGame[]`. `taken` counts the games that have been begun, in
 * memory that the workers share, so none waits to be handed its next.
 */
export interface GamesJob {
  is: 'games';
  battles: readonly Battle[];
  levels: Levels;
  games: number;
  seed: number;
  taken: Int32Array;
  pausedUntil: BigInt64Array;
}

/** Play one game, and post its entries. */
interface ReplayJob {
  is: 'replay';
  battle: Battle;
  levels: Levels;
  seed: number;
}

/** `think` answers each `Question` that is posted to it. */
export type Job = (GamesJob | ReplayJob | { is: 'think' }) & { background?: boolean };

export interface BotApi {
  decide: typeof decide;
  setUp: typeof setUp;
  choose: typeof choose;
  suggest: typeof suggest;
}

export interface Question {
  id: number;
  name: keyof BotApi;
  args: [Battle, ...unknown[]];
}
