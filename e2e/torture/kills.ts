import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { sessionOn } from '../../electron/session/testing/club';
import { readArchive } from '../../electron/storage/archive/read';
import { isWork } from '../../electron/storage/layout';
import { parseWithinLimits } from '../../electron/storage/limits';
import { Store } from '../../electron/storage/store';
import { digest, digestOfFile, digestOfScreens, holdingsIn } from './holdings';
import { randomFrom } from './random';
import { inScratch, type Score } from './score';
import { CAMPAIGN_NAME, EXPORT, type Word } from './victim';
import { GAMES } from '../../electron/games/registry';

const KILLS_PER_FOLDER = 10;
const LANES = 2;
const AIMS = ['action', 'library', 'backup', 'restore', 'export', 'import'];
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

/** What the victims in one folder have been heard to do. */
interface Known {
  held: string[];
  points: [string, number][];
  /** What the export may hold. */
  exports: string[];
}

/** An export that was cut off leaves the one before it, or none. */
async function inspectExport(file: string, allowed: string[]) {
  if (!existsSync(file)) return;
  const { files } = await readArchive(GAMES, readFileSync(file));
  const own = [...files].filter(([path]) => isWork(path));
  const holding = Object.fromEntries(own.map(([path, bytes]) => [path, digestOfFile(parseWithinLimits(bytes))]));
  assert(allowed.includes(digest(holding)), 'The export is neither the last whole one nor the new one.');
}

/** Opens the folder as the app would. It must hold all that was acknowledged, and no part of a save. */
async function inspect(folder: string, known: Known, words: Word[]) {
  let allowed = [known.held];
  let screens: string | undefined;
  let doing: string | undefined;
  for (const word of words) {
    doing = word.doing ?? doing;
    if (word.leadsTo) allowed.push(word.leadsTo);
    if (word.exports) known.exports.push(word.exports);
    if (word.saved && allowed.length > 1) [allowed, screens] = [allowed.slice(-1), undefined];
    if (word.saved && doing === 'export') known.exports = known.exports.slice(-1);
    if (word.point) known.points.push(word.point);
    screens = word.screens ?? screens;
  }
  const { store, session, recovery, ask, problems } = await sessionOn(new Store(folder, GAMES));
  try {
    const holdings = await holdingsIn(store);
    known.held = [...holdings.values()].map(digest).sort();
    const states = allowed.map((digests) => digests.toSorted().join());
    assert(states.includes(known.held.join()), `Found ${known.held}, but expected ${states.join(' or ')}.`);
    await session.openCampaign((await ask('home')).campaigns.find(({ name }) => name === CAMPAIGN_NAME).id);
    if (screens !== undefined && states[0] === known.held.join()) {
      assert.equal(await digestOfScreens(ask), screens, 'The crew, notes, armies or opponents have changed.');
    }
    assert.deepEqual(await problems(), []);
    await inspectExport(join(folder, EXPORT), known.exports);
    for (const owner of holdings.keys()) {
      const kept = recovery.pointsOf(owner);
      const { points } = await store.inBackground(() => kept.list());
      for (const [, id] of known.points.filter(([of]) => of === owner)) {
        assert(
          points.some((point) => point.id === id),
          `Restore point ${id} is gone.`,
        );
      }
      assert(!points.some(({ isPartial }) => isPartial), 'A restore point lacks a page.');
      for (const hash of new Set(points.flatMap(({ files }) => files.map((file) => file.hash)))) {
        assert(await kept.contents.read(hash), `A restore point lacks ${hash}.`);
      }
    }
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
    const { store, session, ask } = await sessionOn(new Store(folder, GAMES));
    session.createCampaign(CAMPAIGN_NAME);
    await ask('party.change', { change: { do: 'add-example-crew' } });
    const known: Known = { held: [...(await holdingsIn(store)).values()].map(digest), points: [], exports: [] };
    await store.idle();
    for (let sound = true, left = KILLS_PER_FOLDER; sound && left > 0 && next < kills; left--) {
      const kill = next++;
      const random = randomFrom(`${seed}:${kill}`);
      sound = await score.check(`kill ${kill}`, async () => {
        const words = await runVictim(folder, random(1e9), AIMS[kill % AIMS.length], random(LONGEST_DELAY_MS));
        const moment = words.findLast((word) => word.doing ?? word.saved).doing ?? 'between steps';
        struck.set(moment, (struck.get(moment) ?? 0) + 1);
        acknowledged += words.filter((word) => word.saved).length;
        await inspect(folder, known, words);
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
