import { setTimeout as wait } from 'node:timers/promises';
import { arcFrom, bareRate, carry, openBareStage, rateFigure } from './drag';
import { footprintOf, workerTimesOf } from './driving/footprint';
import { cameraOf, OpenBattle } from './driving/open-battle';
import { Page, type Pixel } from './driving/page';
import { APP, Program } from './driving/program';
import { median, ms, type Figure } from './figures';
import { largestBattle, usualBattle } from './games/battles';
import { saveBattle } from './games/saved';
import { scratchFolder } from './scratch';

const TABLES = ['Market Day', 'Four Winds', 'Cinder Pass'];
const DRAGS = 4;
const MEMORY_CAP_MB = 150;

async function press(page: Page, ...labels: string[]) {
  for (const label of labels) {
    await page.click(await page.find('button', label));
    await page.settle();
  }
}

/** Does something that brings up a board, and gives the time from its getting the table to each state's being on the screen. */
async function timeGround(page: Page, bringUp: () => Promise<unknown>) {
  await page.take();
  await page.evaluate(() => {
    globalThis.grounds = {};
    const note = () => {
      const board = document.querySelector('[data-board]');
      if (board) grounds.asked ??= performance.timeOrigin + performance.now();
      const state = board?.querySelector<HTMLElement>('[data-ground]')?.dataset.ground;
      if (state) grounds[state] ??= observed.frames.at(-1);
    };
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-ground'],
    });
  });
  await bringUp();
  await page.waitFor('[data-board] [data-ground=finished]');
  await page.settle();
  const { asked, ...frames } = await page.evaluate(() => grounds);
  const [flat, coarse, finished] = ['flat', 'coarse', 'finished'].map((state) => frames[state]?.shownAt - asked);
  return { flat, coarse: coarse || finished, finished, states: Object.keys(frames) };
}

/** Each in an app of its own, whose TV has painted nothing yet. The console paints the same table meanwhile. */
async function* firstSight(): AsyncIterable<Figure> {
  const times: Awaited<ReturnType<typeof timeGround>>[] = [];
  const again: typeof times = [];
  const work: number[] = [];
  for (const table of TABLES) {
    const program = new Program(APP, scratchFolder());
    const [laptop, tv] = [new Page(program, 'console/index'), new Page(program, 'projector/index')];
    await laptop.find('button', 'New battle');
    await laptop.press('F5');
    await tv.until('a TV of 1080 lines', () => innerHeight >= 1079);
    await Promise.all([laptop.observe(), tv.observe()]);
    await laptop.raise();
    await press(laptop, 'New battle', table);
    times.push(await timeGround(tv, async () => laptop.click(await laptop.find('button', 'Start the battle'))));
    work.push(Math.max(...workerTimesOf(program.pid)));
    await laptop.settle();
    await laptop.click(await laptop.find('header button'));
    await laptop.waitFor('[data-testid=home]');
    again.push(await timeGround(laptop, async () => laptop.click(await laptop.find('button', 'Resume the battle'))));
    await program.close();
  }
  const slowest = (what: string, state: 'flat' | 'coarse' | 'finished', atMost: number): Figure => {
    const all = times.map((time) => time[state]);
    return { what, value: Math.max(...all), unit: ' ms', target: { atMost }, detail: all.map(ms).join(', ') };
  };
  const usable = slowest('a new table on the TV, usable', 'flat', 300);
  yield { ...usable, detail: `${usable.detail}; lit after ${times.map(({ coarse }) => ms(coarse)).join(', ')}` };
  const finished = slowest('a new table on the TV, finished', 'finished', 1500);
  yield { ...finished, detail: `${finished.detail}; the busier worker ran for ${work.map(ms).join(', ')}` };
  yield {
    what: 'a table seen before, unfinished pictures',
    value: again.flatMap(({ states }) => states).filter((state) => state !== 'finished').length,
    unit: '',
    target: { atMost: 0 },
    detail: `finished after a median of ${ms(median(again.map(({ finished }) => finished)))}`,
  };
}

/** Drags the town in the middle of the usual table. */
async function editing(): Promise<Figure> {
  const stage = await openBareStage();
  const laptop = new Page(new Program(APP, scratchFolder()), 'console/index');
  await laptop.find('button', 'Scenarios');
  await laptop.observe();
  await laptop.raise();
  await press(laptop, 'Scenarios', 'Market Day', 'Edit');
  await laptop.waitFor('[data-board] [data-ground=finished]');
  // A piece that snaps stands still for some frames, which would be counted as dropped.
  await press(laptop, 'Snap');
  const { x, y, scale } = await cameraOf(laptop);
  const town: Pixel = [Math.round(x + 30 * scale), Math.round(y + 30 * scale)];
  const rates = { app: 0, bare: 0 };
  for (let round = 0; round < DRAGS; round++) {
    rates.bare += (await bareRate(stage, round * 1.5, scale)) / DRAGS;
    await laptop.raise();
    rates.app += (await carry(laptop, town, arcFrom(town, round * 1.5, scale))).rate / DRAGS;
    await laptop.press('Escape');
    await laptop.up(town);
    await laptop.settle();
  }
  await Program.closeAll();
  return rateFigure('frame rate, a piece in the editor', rates);
}

/** The most that the largest table takes over the usual one, while it is zoomed into and panned across. */
async function largest(): Promise<Figure> {
  const usual = await OpenBattle.resume(await saveBattle(usualBattle(), 0));
  await wait(3000);
  const floor = footprintOf(usual.program.pid);
  await usual.program.close();

  const open = await OpenBattle.resume(await saveBattle(largestBattle(), 0));
  const sizes: number[] = [];
  const weigh = async () => {
    await open.settle();
    sizes.push(footprintOf(open.program.pid));
  };
  const [from, to] = [open.pixel([330, 300]), open.pixel([60, 200])];
  await open.raise();
  while ((await cameraOf(open.console)).scale < 40) {
    if (sizes.length > 20) throw new Error('The board did not zoom in.');
    await open.console.click(await open.console.find('button[aria-label^="Zoom in"]'));
    await weigh();
  }
  for (let stop = 0; stop < 12; stop++) {
    const before = await cameraOf(open.console);
    await open.console.down(from);
    await open.console.move(to);
    await open.console.up(to);
    await weigh();
    if ((await cameraOf(open.console)).x === before.x) throw new Error('The board did not pan.');
  }
  return {
    what: 'memory of a 360 cm table, over the usual',
    value: Math.max(...sizes) - floor,
    unit: ' MB',
    target: { atMost: MEMORY_CAP_MB },
    detail: `the most of ${sizes.length} views, against ${Math.round(floor)} MB of PSS`,
  };
}

export async function* terrain(): AsyncIterable<Figure> {
  yield* firstSight();
  yield await editing();
  yield await largest();
}
