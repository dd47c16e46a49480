// What the main thread and a worker may call in each other.
import type { Battle } from '#shared/battle/model';
import type { Levels } from '#shared/lab/figures';
import type { entriesOf, PlayedGame } from '../../lab/played-game';
import type { choose, decide, setUp, suggest } from '../player';

/** `games` of each battle, shared between any number of workers. */
export interface Series {
  battles: readonly Battle[];
  levels: Levels;
  games: number;
  seed: number;
  varied: boolean;
  /** How many games have been begun. It is in shared memory, so that no worker waits to be handed its next. */
  begun: Int32Array;
  pausedUntil: BigInt64Array;
}

export interface BotApi {
  decide: typeof decide;
  setUp: typeof setUp;
  choose: typeof choose;
  suggest: typeof suggest;
}

export interface WorkerApi extends BotApi {
  /** Reports through `onGames` as it goes. */
  playGames: (series: Series) => Promise<void>;
  entriesOf: typeof entriesOf;
}

export interface HostApi {
  onGames: (games: PlayedGame[]) => void;
}

export interface WorkerOptions {
  /** The worker runs at a low priority, where the system allows it. */
  background?: boolean;
}
