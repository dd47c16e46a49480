import { setTimeout as wait } from 'node:timers/promises';
import { MOST_LAB_GAMES } from '#shared/lab/terms';
import type { Progress } from '#shared/lab/views';
import { TABLE_NAMES } from '../../electron/games/battle/content/catalogue';
import { action } from './action';
import { drag } from './drag';
import type { Meanwhile, OpenBattle } from './driving/open-battle';
import type { Figure } from './figures';

/** A round begins once this has passed and a battle is in, so that the workers are at full speed. */
const WARM_UP_MS = 1000;
const RUN = {
  reference: TABLE_NAMES[0],
  levels: { red: 'quick', blue: 'quick' },
  games: MOST_LAB_GAMES,
  seed: 1,
  changes: [],
};

/** The lab's own requests, as its screen sends them. The console stays on the battle, as after going back to play. */
async function ask(open: OpenBattle, name: string, request = {}) {
  const reply = await open.console.evaluate(
    (sent) => window.referee.request(sent.name, sent.request).then(JSON.parse),
    {
      name,
      request,
    },
  );
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}

export async function* lab(): AsyncIterable<Figure> {
  const total = { games: 0, seconds: 0 };
  // It runs for each of the app's rounds and not for the bare stage's, so the app is held to an unburdened baseline.
  const simulating: Meanwhile = async (open, round) => {
    await ask(open, 'lab.run', RUN);
    let before: Progress;
    do {
      await wait(WARM_UP_MS);
      before = await ask(open, 'lab.progress');
    } while (before.state === 'running' && before.figures[0].games === 0);
    const measured = await round();
    const after: Progress = await ask(open, 'lab.progress');
    await ask(open, 'lab.cancel');
    if (after.state !== 'running') throw new Error(after.failure ?? 'The lab had finished before a round did.');
    total.games += after.figures[0].games - before.figures[0].games;
    total.seconds += after.seconds - before.seconds;
    return measured;
  };
  yield* drag(simulating);
  yield* action(simulating);
  yield {
    what: 'battles simulated meanwhile',
    value: total.games,
    unit: '',
    target: { atLeast: 1 },
    detail: `${Math.round(total.games / total.seconds)} a second`,
  };
}
