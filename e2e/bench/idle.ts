import { setTimeout as wait } from 'node:timers/promises';
import { OpenBattle } from './driving/open-battle';
import type { Page } from './driving/page';
import { playStep } from './driving/referee';
import type { Figure } from './figures';
import { usualBattle } from './games/battles';
import { saveBattle } from './games/saved';

const REST_MS = 1500;
const WATCH_MS = 3000;

async function drawingIn(page: Page) {
  await page.take();
  const before = await page.compositorFrames();
  await wait(WATCH_MS);
  const { canvasCalls, frameRequests } = await page.take();
  return {
    'canvas calls': canvasCalls,
    'animation frames': frameRequests,
    animations: await page.evaluate(() => document.getAnimations().filter((one) => one.playState === 'running').length),
    'composited frames': (await page.compositorFrames()) - before,
  };
}

async function idleOn(screen: string, open: OpenBattle): Promise<Figure> {
  await wait(REST_MS);
  const [laptop, tv] = await Promise.all([drawingIn(open.console), drawingIn(open.tv)]);
  const signs = Object.entries({ console: laptop, TV: tv }).flatMap(([window, counts]) =>
    Object.entries(counts).map(([sign, count]) => ({ count, words: `${window}: ${count} ${sign}` })),
  );
  const seen = signs.filter(({ count }) => count > 0);
  return {
    what: `drawing, ${screen}`,
    value: seen.reduce((sum, { count }) => sum + count, 0),
    unit: '',
    target: { atMost: 0 },
    detail: seen.map(({ words }) => words).join('; ') || `both windows, for ${WATCH_MS / 1000} s`,
  };
}

export async function* idle(): AsyncIterable<Figure> {
  const open = await OpenBattle.resume(await saveBattle(usualBattle(), 20));
  const before = [await open.console.compositorFrames(), await open.tv.compositorFrames()];
  const playTo = async (sought: string) => {
    for (;;) {
      const played = await playStep(open);
      if (played.step === sought) return played;
    }
  };

  // A count of nothing means something only if the same counters see a move.
  const move = await playTo('move');
  const composited = [
    (await open.console.compositorFrames()) - before[0],
    (await open.tv.compositorFrames()) - before[1],
  ];
  const counts = [move.console, move.tv].flatMap(({ canvasCalls, frameRequests }) => [canvasCalls, frameRequests]);
  if ([...counts, ...composited].includes(0)) throw new Error('The counters did not see a move being drawn.');
  yield await idleOn('after a move', open);

  await playTo('attack');
  yield await idleOn('waiting for an attack’s dice', open);

  await open.console.click(await open.console.find('header button'));
  await open.console.waitFor('[data-testid=home]');
  yield await idleOn('home screen', open);
}
