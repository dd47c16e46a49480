import { setTimeout as wait } from 'node:timers/promises';
import type { Battle, Unit } from '#shared/battle/model';
import { ATTACK_MS } from '#shared/battle/shots';
import { SIDES } from '#shared/battle/terms';
import { recruit } from '../../electron/games/battle/rules/set-up';
import type { Frame } from './driving/observer';
import { OpenBattle } from './driving/open-battle';
import { Page } from './driving/page';
import { baseline, Program } from './driving/program';
import { playStep } from './driving/referee';
import type { Figure } from './figures';
import { usualBattle } from './games/battles';
import { saveBattle } from './games/saved';
import { scratchFolder } from './scratch';

const ATTACKS = 8;
const MOST_STEPS = 120;
/** From the dice to well into the blast. */
const MEASURED_MS = ATTACK_MS.dice + ATTACK_MS.shot + 600;

/** A troop for each kind of shot a side, face to face across an open table. */
function firingLines(): Battle {
  const usual = usualBattle();
  const { width, height } = usual.table;
  const units: Unit[] = [];
  for (const side of SIDES) {
    for (const [place, silhouette] of ['walker', 'artillery', 'tank', 'infantry'].entries()) {
      const profile = { ...usual.roster.find((troop) => troop.silhouette === silhouette), range: null };
      const [y, facing] = side === 'red' ? [0.2 * height, 180] : [0.8 * height, 0];
      units.push(recruit({ ...usual, units }, side, profile, [(width * (place + 1)) / 5, y, facing]));
    }
  }
  return { ...usual, table: { ...usual.table, terrain: [] }, units, starting: { red: 4, blue: 4 } };
}

/** Frames a second, from the first that was drawn. Frames that were presented together were seen as one. */
function rateOf(frames: Frame[]) {
  const times = frames.filter(({ drawn, shownAt }) => drawn && shownAt !== null).map(({ shownAt }) => shownAt);
  if (times.length === 0) throw new Error('Nothing was drawn.');
  return (new Set(times.filter((time) => time < times[0] + MEASURED_MS)).size * 1000) / MEASURED_MS;
}

/** The bare stage's one piece crosses it, a step to each frame. */
async function bareRate(stage: Page) {
  await stage.raise();
  await stage.take();
  await stage.evaluate((ms) => {
    const piece = Konva.stages[0].findOne('Circle').x(100);
    piece.to({ x: 900, duration: ms / 1000 });
  }, MEASURED_MS + 100);
  await wait(MEASURED_MS + 100);
  await stage.settle();
  return rateOf((await stage.take()).frames);
}

/** Only the TV plays an attack. The console shows its result at once. */
export async function* shots(): AsyncIterable<Figure> {
  const stage = new Page(new Program(baseline('stage'), scratchFolder()), 'stage');
  await stage.waitFor('canvas');
  await stage.observe();
  const open = await OpenBattle.resume(await saveBattle(firingLines(), 0));

  const rates = { bare: [], tv: [] };
  const fired = new Set<string>();
  const hits = () => open.saved.text().match(/"is": ?"attacked"/g)?.length ?? 0;
  await open.raise();
  for (let step = 0; rates.tv.length < ATTACKS; step++) {
    if (step === MOST_STEPS) throw new Error(`Only ${rates.tv.length} attacks were made in ${step} steps.`);
    const [before, { state, underWay }] = [hits(), open.saved.read()];
    const { tv } = await playStep(open);
    if (hits() === before) continue;
    fired.add(state.units.find(({ id }) => id === underWay.command.primary).profile.silhouette);
    rates.tv.push(rateOf(tv.frames));
    rates.bare.push(await bareRate(stage));
    await open.raise();
  }

  const mean = (all: number[]) => all.reduce((sum, rate) => sum + rate, 0) / all.length;
  const [app, bare] = [mean(rates.tv), mean(rates.bare)];
  yield {
    what: 'an attack’s frame rate on the TV',
    value: (100 * app) / bare,
    unit: '%',
    target: { atLeast: 90 },
    detail: `${app.toFixed(1)} a second against a bare stage's ${bare.toFixed(1)}; ${ATTACKS} attacks by ${[...fired].join(', ')}`,
  };
}
