import { constants, setPriority } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Battle, Table } from '#shared/battle/model';
import { messageOf } from '#shared/result';
import { entriesOf, gameSeed, playGame, type PlayedGame } from '../../lab/played-game';
import { deployedFor, setUpOf, stylesIn } from '../../lab/variation';
import { choose, decide, setUp, suggest } from '../player';
import type { HostApi, Series, WorkerApi, WorkerOptions } from './api';
import { waitWhilePaused } from './pause';

const REPORT_EVERY_MS = 100;

/** Only on Linux is a priority the calling thread's own. Elsewhere it would slow the console with it. */
function lowerPriority(): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // A system that forbids it still gets its results.
  }
}

/** The battles take turns, so that their figures fill in side by side. */
async function playGames({ battles, levels, games, seed, varied, begun, pausedUntil }: Series): Promise<void> {
  let batch: PlayedGame[] = [];
  let reported = -Infinity;
  const starts = battles.map((): Battle[] => []);
  for (;;) {
    const number = Atomics.add(begun, 0, 1);
    const [variant, index] = [number % battles.length, Math.floor(number / battles.length)];
    const battle = battles[variant];
    if (!battle || index >= games) break;
    try {
      const setUp = setUpOf(index, varied);
      const start = ((starts[variant] ?? [])[setUp] ??= deployedFor(battle, setUp));
      batch.push({
        variant,
        index,
        setUp,
        ...playGame(start, levels, gameSeed(seed, index), stylesIn(setUp), () => waitWhilePaused(pausedUntil)),
      });
    } catch (cause) {
      throw new Error(`in game ${index + 1} of seed ${seed}: ${messageOf(cause)}`, { cause });
    }
    if (performance.now() - reported < REPORT_EVERY_MS) continue;
    await host.$callEvent('onGames', batch);
    batch = [];
    reported = performance.now();
  }
  await host.$callEvent('onGames', batch);
}

let lastTable: Table | undefined;

/** Every call brings a new copy of the table, and what is worked out about a table is cached by its identity. */
function onKnownTable<Rest extends unknown[], Result>(work: (battle: Battle, ...rest: Rest) => Result) {
  return (battle: Battle, ...rest: Rest): Result => {
    if (!lastTable || !isDeepStrictEqual(lastTable, battle.table)) lastTable = battle.table;
    return work({ ...battle, table: lastTable }, ...rest);
  };
}

if ((workerData as WorkerOptions).background) lowerPriority();

const host = createBirpc<HostApi, WorkerApi>(
  {
    decide: onKnownTable(decide),
    setUp: onKnownTable(setUp),
    choose: onKnownTable(choose),
    suggest: onKnownTable(suggest),
    playGames,
    entriesOf,
  },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => void parentPort?.on('message', listener),
  },
);
