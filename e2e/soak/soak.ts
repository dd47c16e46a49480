import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { randomFrom } from '../torture/random';
import { Monkey } from './monkey';
import { BATTLE, Night } from './night';

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 5000);
const SEED = process.env.SOAK_SEED ?? '1';
const MOST_GROWTH = 1.1;

const SET_UP = BATTLE.with(-2, 'The players pick');
const AGAINST_THE_COMPUTER = BATTLE.toSpliced(-1, 0, 'Play the computer');
const SCUFFLE = ['New scuffle', 'Try the example'];

/** The controls that lead from the home screen to each place. Games come round more often. */
const PLACES = [
  SET_UP,
  SCUFFLE,
  [/^Scenarios$/, /^Edit/],
  AGAINST_THE_COMPUTER,
  [/^Troops$/],
  ['New scuffle'],
  ['New battle'],
  [/^Lab$/],
  SET_UP,
  [/^Armies$/],
  SCUFFLE,
  [],
];
/** Four times round all of them. A restart gives memory back, so restarts are in the first round, and the second warms up. */
const VISITS = 4 * PLACES.length;
const RESTARTS = { 0: 'kill', 1: 'kill', 2: 'kill', 4: 'kill', 6: 'quit', 9: 'kill', 10: 'quit' };

/** Goes to a place. A game gets its secrets first, and is then resumed, so that the console has them too. */
async function arriveAt(night: Night, buttons: (typeof PLACES)[number]) {
  const plant = buttons === SET_UP ? 'plantInBattle' : buttons === SCUFFLE && 'plantInScuffle';
  if (buttons.length === 0) {
    await night.secrets.plantAtHome();
    await night.exportAndImport();
  }
  await night.visit(buttons);
  if (!plant) return;
  await night.showSecrets();
  await night.log.waitFor();
  await night.secrets[plant]();
  await night.visit([/^Resume/]);
}

test(`${ACTIONS} random actions log no error, lose nothing, show no secret, and memory does not grow`, async () => {
  const random = randomFrom(SEED);
  const night = await new Night().start();
  const monkey = new Monkey(night, random);
  const done: string[] = [];
  const faults = new Map<string, string[]>();
  let warm = 0;
  try {
    for (let visit = 0; visit < VISITS; visit++) {
      if (visit === 2 * PLACES.length) warm = await night.weigh();
      await arriveAt(night, PLACES[visit % PLACES.length]);
      const last = Math.round((ACTIONS * (visit + 1)) / VISITS);
      const interruptAt = done.length + random(last - done.length);
      while (done.length < last) {
        if (done.length === interruptAt && visit in RESTARTS) {
          await night.restart(RESTARTS[visit]);
          await night.press('Enter');
        } else if (done.length === interruptAt && visit % 3 === 0) await night.replug();
        done.push(await monkey.act());
        await night.secrets.search(done.slice(-5).join('; '));
        for (const fault of night.faults) if (!faults.has(fault)) faults.set(fault, done.slice(-5));
      }
    }
    const after = await night.weigh();
    await night.restart('kill');
    await expect.soft(night.page.getByTestId('problem')).toHaveCount(0);

    const games = night.gameFiles().map((file) => JSON.parse(readFileSync(file, 'utf8')));
    const steps = (kind: string) =>
      games.filter((game) => game.kind === kind).reduce((sum, { entries }) => sum + entries.length, 0);
    console.log(
      `${done.length} actions saved ${steps('battle')} steps of battles and ${steps('scuffle')} of scuffles.`,
    );
    console.log(
      `Memory: ${Math.round(warm)} MB after warm-up, ${Math.round(after)} MB at the end (${(after / warm).toFixed(3)}×).`,
    );
    const { messages, shown } = night.secrets;
    console.log(`The TV was sent ${messages} messages, with ${shown} planted words that were public or revealed.`);
    expect.soft(shown).toBeGreaterThan(0);
    expect.soft(Math.min(steps('battle'), steps('scuffle'))).toBeGreaterThan(ACTIONS / 100);
    expect.soft(after / warm).toBeLessThan(MOST_GROWTH);
  } finally {
    await night.close();
    expect.soft(night.secrets.leaks).toEqual([]);
    expect.soft([...faults].map(([fault, before]) => `${fault}\n  after: ${before.join('; ')}`)).toEqual([]);
    await rm(night.folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
