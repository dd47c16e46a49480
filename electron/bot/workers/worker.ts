import { constants, setPriority } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import type { Table } from '#shared/battle/model';
import { fail, messageOf, ok } from '#shared/result';
import { entriesOf, gameSeed, playGame, type PlayedGame } from '../../lab/played-game';
import { choose, decide, setUp, suggest } from '../player';
import type { GamesJob, Job, Question, BotApi } from './jobs';
import { waitWhilePaused } from './pause';

const POST_EVERY_MS = 100;
const THOUGHTS: BotApi = { decide, setUp, choose, suggest };

const post = (message: unknown): void => parentPort?.postMessage(message);

/** Only on Linux is a priority the calling thread's own. Elsewhere it would slow the console with it. */
function giveWay(): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // A system that forbids it still gets its results.
  }
}

/** The battles take turns, so that their figures fill in side by side. */
function playGames({ battles, levels, games, seed, taken, pausedUntil }: GamesJob): void {
  let batch: PlayedGame[] = [];
  let posted = -Infinity;
  for (;;) {
    const ticket = Atomics.add(taken, 0, 1);
    const [variant, index] = [ticket % battles.length, Math.floor(ticket / battles.length)];
    const battle = battles[variant];
    if (!battle || index >= games) break;
    try {
      batch.push({
        variant,
        index,
        ...playGame(battle, levels, gameSeed(seed, index), () => waitWhilePaused(pausedUntil)),
      });
    } catch (cause) {
      throw new Error(`in game ${index + 1} of seed ${seed}: ${messageOf(cause)}`, { cause });
    }
    if (performance.now() - posted < POST_EVERY_MS) continue;
    post(batch);
    batch = [];
    posted = performance.now();
  }
  post(batch);
}

function think(): void {
  // Every message brings a new copy of the table, and the players keep what they have worked out by table object.
  let table: Table | undefined;
  parentPort?.on('message', ({ id, name, args: [battle, ...rest] }: Question) => {
    if (!table || !isDeepStrictEqual(table, battle.table)) table = battle.table;
    try {
      const thought = THOUGHTS[name] as (...args: unknown[]) => unknown;
      post({ id, ...ok(thought({ ...battle, table }, ...rest)) });
    } catch (error) {
      post({ id, ...fail(messageOf(error)) });
    }
  });
}

const job = workerData as Job;
if (job.background) giveWay();
if (job.is === 'games') playGames(job);
else if (job.is === 'replay') post(entriesOf(job.battle, job.levels, job.seed));
else think();
