import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { sessionOn } from '../../electron/session/testing/club';
import { Store } from '../../electron/storage/store';
import { digest, holdingsIn } from './holdings';
import { randomFrom } from './random';
import { inScratch, type Score } from './score';
import type { Word } from './victim';
import { GAMES } from '../../electron/games/registry';

const KILLS_PER_FOLDER = 10;
const LANES = 2;
const AIMS = ['action', 'backup', 'restore', 'import'];
const LONGEST_DELAY_MS = 30;
const STUCK_MS = 60_000;

/** Kills a victim a little after it begins the step that is aimed at, and gives all that it said. */
async function runVictim(folder: string, seed: number, aim: string, delay: number) {
  const victim = spawn(process.execPath, [process.argv[1], 'victim', folder, `--seed=${seed}`], { timeout: STUCK_MS });
  const words: Word[] = [];
  let errors = '';
  let fuse: NodeJS.Timeout | undefined;
  victim.stderr.on('data', (chunk) => (errors += chunk));
  createInterface(victim.stdout).on('line', (line) => {
    words.push(JSON.parse(line));
    if (words.at(-1).doing === aim) fuse ??= setTimeout(() => victim.kill('SIGKILL'), delay);
  });
  const [, signal] = await once(victim, 'close');
  assert.equal(signal, 'SIGKILL', `The victim ended before it was killed. ${errors}`);
  return words;
}

/** Opens the folder as the app would. It must hold all that was acknowledged, and all or none of what was under way. */
async function inspect(folder: string, before: string[], words: Word[], points: [string, number][]) {
  let acknowledged = before;
  let underWay: string[] | undefined;
  for (const word of words) {
    if ('doing' in word) underWay = word.leadsTo;
    else [acknowledged, underWay] = [underWay, undefined];
    if (word.point) points.push(word.point);
  }
  const { store, session, recovery, problems } = await sessionOn(new Store(folder, GAMES));
  try {
    const holdings = await holdingsIn(store);
    const found = [...holdings.values()].map(digest).sort();
    const allowed = [acknowledged, underWay ?? acknowledged].map((digests) => digests.toSorted().join());
    assert(allowed.includes(found.join()), `Found ${found}, but expected ${allowed.join(' or ')}.`);
    assert.deepEqual(await problems(), []);
    for (const campaign of holdings.keys()) {
      const kept = recovery.pointsOf(campaign);
      const shelf = await kept.list();
      for (const [, id] of points.filter(([owner]) => owner === campaign)) {
        assert(
          shelf.points.some((point) => point.id === id),
          `Restore point ${id} is gone.`,
        );
      }
      for (const hash of new Set(shelf.points.flatMap(({ files }) => files.map((file) => file.hash)))) {
        assert(await kept.contents.read(hash), `A restore point lacks ${hash}.`);
      }
    }
    return found;
  } finally {
    await store.idle();
  }
}

export async function killRepeatedly(score: Score, kills: number, seed: number) {
  const struck = new Map<string, number>();
  let next = 0;
  let acknowledged = 0;

  // Each victim carries on from the wreckage of the one before.
  async function killInTurn(folder: string) {
    const { store, session } = await sessionOn(new Store(folder, GAMES));
    session.createCampaign('Torture');
    await store.idle();
    let held = [digest({ note: '' })];
    const points: [string, number][] = [];
    for (let sound = true, left = KILLS_PER_FOLDER; sound && left > 0 && next < kills; left--) {
      const kill = next++;
      const random = randomFrom(`${seed}:${kill}`);
      sound = await score.check(`kill ${kill}`, async () => {
        const words = await runVictim(folder, random(1e9), AIMS[kill % AIMS.length], random(LONGEST_DELAY_MS));
        const moment = words.at(-1).doing ?? 'between steps';
        struck.set(moment, (struck.get(moment) ?? 0) + 1);
        acknowledged += words.filter((word) => word.saved).length;
        held = await inspect(folder, held, words, points);
      });
    }
  }

  await Promise.all(
    Array.from({ length: LANES }, async () => {
      while (next < kills) await inScratch(killInTurn);
    }),
  );
  const tally = [...struck].sort().map(([moment, times]) => `${moment} ${times}`);
  console.log(`${kills} kills, with ${acknowledged} steps acknowledged. Struck: ${tally.join(', ')}.`);
}
