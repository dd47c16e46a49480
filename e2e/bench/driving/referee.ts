import { setTimeout as wait } from 'node:timers/promises';
import { onTable, unitOf } from '../../../electron/games/battle/rules/units';
import { nextAction } from '../games/player';
import { now } from './clock';
import type { OpenBattle } from './open-battle';
import type { Pixel } from './page';

/** Long enough to keep the benchmark's own questions out of the time that it measures. */
const HANDS_OFF_MS = 200;

/** Does all of the battle's next step but let go of the mouse button, and says where the pointer is. */
async function prepare(open: OpenBattle): Promise<{ step: string; at: Pixel }> {
  const { console: page } = open;
  const press = async (step: string, at: Pixel) => {
    await page.down(at);
    return { step, at };
  };
  const game = open.saved.read();
  const ask = game.underWay?.open;
  if (ask?.kind === 'choice') return press(ask.kind, await page.find('[data-testid=question] button'));
  if (ask) return press(ask.kind, await page.find('[data-testid=ask] button', 'Space'));

  const command = nextAction(game.state);
  const pixelOf = (id: string) => open.pixel(unitOf(game.state, id).at);
  if (command.do === 'attack') {
    await page.click(pixelOf(command.primary));
    return press('attack', pixelOf(command.target));
  }
  if (command.do === 'clear-red') {
    const button = await page.find('button', 'Clear one');
    // The button asks whose token only if there is a doubt.
    if (onTable(game.state, game.state.side).filter(({ red }) => red).length === 1) return press(command.do, button);
    await page.click(button);
    return press(command.do, pixelOf(command.unit));
  }
  if (command.do !== 'move') return press(command.do, await page.find('button', 'Clear all'));
  const at = open.pixel(command.path[0]);
  await page.down(pixelOf(command.unit));
  await page.move(at);
  return { step: 'move', at };
}

/** Plays the next step by mouse, be it a card, a move, an attack or a roll, and gives what both windows then did. */
export async function playStep(open: OpenBattle) {
  const { step, at } = await prepare(open);
  await wait(50);
  await open.settle();
  await open.take();
  const before = open.saved.text();

  const clickedAt = now();
  await open.console.up(at);
  await wait(HANDS_OFF_MS);
  await open.console.until(`the ${step} to be saved`, () => observed.savedAt);
  if (open.saved.text() === before) throw new Error(`The ${step} was shown as saved, but its file has not changed.`);
  await open.tv.until(`the TV to show the ${step}`, () => observed.frames.length > 0);
  await open.settle();
  return { step, clickedAt, ...(await open.take()) };
}
