import { setTimeout as wait } from 'node:timers/promises';
import type { Battle } from '#shared/battle/model';
import { distance } from '#shared/geometry/points';
import { onTable } from '../../electron/games/battle/rules/units';
import { now } from './driving/clock';
import type { Frame } from './driving/observer';
import { nothingElse, OpenBattle, type Meanwhile } from './driving/open-battle';
import { Page, type Pixel } from './driving/page';
import { baseline, Program } from './driving/program';
import { median, ms, percentile, type Figure } from './figures';
import { crowdedBattle, usualBattle } from './games/battles';
import { saveBattle } from './games/saved';
import { walledBattle } from './games/walled';
import { scratchFolder } from './scratch';

const DRAGS = 8;
const POSITIONS = 125;
/** An ordinary mouse reports 125 times a second. */
const REPORT_MS = 8;
const STAGE_PIECE: Pixel = [500, 300];
/** The console rounds a length to 0.1 cm, and the piece's place to 0.01 cm. */
const ROUNDING_CM = 0.065;

/**
 * A widening arc from 2 cm to 22 cm, over terrain and units and past the end of most moves. Each position is
 * further out than the last, so the length in a preview tells which of them it answers.
 */
export function arcFrom([x, y]: Pixel, heading: number, scale: number): Pixel[] {
  return Array.from({ length: POSITIONS }, (_, index) => {
    const share = index / (POSITIONS - 1);
    const [radius, angle] = [(2 + 20 * share) * scale, heading + 2 * (share - 0.5)];
    return [Math.round(x + radius * Math.cos(angle)), Math.round(y + radius * Math.sin(angle))];
  });
}

const framesDrawn = async (page: Page) =>
  (await page.take()).frames.filter(({ drawn, shownAt }) => drawn && shownAt !== null);

/** Moves the mouse by the clock, as a hand does, whether or not the page keeps up. Leaves the button down. */
export async function carry(page: Page, from: Pixel, path: Pixel[]) {
  await page.move(from);
  await wait(100);
  await page.down(from);
  await wait(100);
  await page.settle();
  await page.take();
  const sentAt: number[] = [];
  const sending: Promise<unknown>[] = [];
  const start = now();
  for (const [index, pixel] of path.entries()) {
    await wait(Math.max(0, start + index * REPORT_MS - now()));
    sentAt.push(now());
    sending.push(page.move(pixel));
  }
  await Promise.all(sending);
  await wait(100);
  await page.settle();
  const frames = await framesDrawn(page);
  const end = sentAt[sentAt.length - 1];
  // Frames that were presented together were seen as one.
  const seen = new Set(frames.map(({ shownAt }) => shownAt).filter((time) => time <= end));
  return { sentAt, frames, rate: (seen.size * 1000) / (end - start) };
}

/** For every position, even one that the app skipped: the wait for the answer to it or to a later one. */
function waitsFor(lengths: number[], sentAt: number[], frames: Frame[]) {
  return lengths.map((length, index) => {
    const answer = frames.find((frame) => frame.shownAt > sentAt[index] && frame.length >= length - ROUNDING_CM);
    if (!answer) throw new Error(`A drag of ${length.toFixed(1)} cm never had its preview.`);
    return answer.shownAt - sentAt[index];
  });
}

export async function openBareStage() {
  const stage = new Page(new Program(baseline('stage'), scratchFolder()), 'stage');
  await stage.waitFor('canvas');
  await stage.observe();
  return stage;
}

/** The frame rate of the same drag on the bare stage. */
export async function bareRate(stage: Page, heading: number, scale: number) {
  await stage.raise();
  const { rate } = await carry(stage, STAGE_PIECE, arcFrom(STAGE_PIECE, heading, scale));
  if (rate === 0) throw new Error('The bare stage’s piece was not picked up, so there is nothing to compare with.');
  await stage.move(STAGE_PIECE);
  await stage.up(STAGE_PIECE);
  return rate;
}

export const rateFigure = (what: string, rates: { app: number; bare: number }): Figure => ({
  what,
  value: (100 * rates.app) / rates.bare,
  unit: '%',
  target: { atLeast: 90 },
  detail: `${rates.app.toFixed(1)} a second against a bare stage's ${rates.bare.toFixed(1)}`,
});

export async function* dragOn(table: string, start: Battle, meanwhile: Meanwhile): AsyncIterable<Figure> {
  const stage = await openBareStage();
  const open = await OpenBattle.resume(await saveBattle(start, 0));
  const battle = open.saved.read().state;
  const middle = [battle.table.width / 2, battle.table.height / 2] as const;
  const units = onTable(battle, battle.side).toSorted((a, b) => distance(a.at, middle) - distance(b.at, middle));
  const { scale } = open.camera;

  const rates = { app: 0, bare: 0 };
  const waits: number[] = [];
  const lags: number[] = [];
  for (let round = 0; round < DRAGS; round++) {
    const { at } = units[round % units.length];
    const heading = Math.atan2(middle[1] - at[1], middle[0] - at[0]);

    rates.bare += (await bareRate(stage, heading, scale)) / DRAGS;

    await open.raise();
    const from = open.pixel(at);
    const path = arcFrom(from, heading, scale);
    const { sentAt, frames, rate } = await meanwhile(open, () => carry(open.console, from, path));
    await open.tv.settle();
    const onTv = await framesDrawn(open.tv);
    await open.console.press('Escape');
    await open.console.up(from);
    rates.app += rate / DRAGS;
    const lengths = path.map((pixel) => distance(from, pixel) / scale);
    waits.push(...waitsFor(lengths, sentAt, frames));
    lags.push(...waitsFor(lengths, sentAt, onTv));
    await open.tv.settle();
  }
  await Program.closeAll();

  yield rateFigure(`frame rate, ${table}`, rates);
  yield {
    what: `preview, ${table}`,
    value: percentile(waits, 95),
    unit: ' ms',
    target: { atMost: 50 },
    detail: `95th percentile of ${waits.length}; median ${ms(median(waits))}`,
  };
  yield {
    what: `the TV’s ghost, ${table}`,
    value: percentile(lags, 95),
    unit: ' ms',
    target: { atMost: 100 },
    detail: `95th percentile of ${lags.length}, from the mouse; median ${ms(median(lags))}`,
  };
}

export async function* drag(meanwhile = nothingElse) {
  yield* dragOn('usual table', usualBattle(), meanwhile);
  yield* dragOn('120 units and 80 pieces', crowdedBattle(), meanwhile);
  yield* dragOn('5,000 walls', walledBattle(), meanwhile);
}
