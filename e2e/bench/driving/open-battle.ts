import { setTimeout as wait } from 'node:timers/promises';
import type { Point, Pose } from '#shared/geometry/points';
import type { SavedBattle } from '../games/saved';
import { Page, type Pixel } from './page';
import { APP, Program } from './program';

/** The pixel of the table's corner in the window, and pixels to a centimetre. */
export const cameraOf = (page: Page) =>
  page.evaluate(() => {
    const board = document.querySelector('[data-board]') as HTMLElement;
    const { left, top } = board.getBoundingClientRect();
    const { originX, originY, scale } = board.dataset;
    return { x: left + Number(originX), y: top + Number(originY), scale: Number(scale) };
  });

/** The app on a saved battle, with the TV open and both windows observed. */
export class OpenBattle {
  readonly console: Page;
  readonly tv: Page;
  readonly program: Program;
  /** The console's. */
  camera = { x: 0, y: 0, scale: 1 };

  private constructor(readonly saved: SavedBattle) {
    const program = (this.program = new Program(APP, saved.folder));
    this.console = new Page(program, 'console/index');
    this.tv = new Page(program, 'projector/index');
  }

  static async resume(saved: SavedBattle) {
    const open = new OpenBattle(saved);
    await open.console.click(await open.console.find('button', 'Resume the battle'));
    await open.console.waitFor('[data-board]');
    await open.console.press('F5');
    if (saved.read().state.options.doubleBlind) {
      await open.console.click(await open.console.find('button', 'In turn'));
      await open.console.waitFor('[data-testid=lift]');
      await open.liftCurtain();
    }
    await open.tv.waitFor('[data-board]');
    await Promise.all([open.console.observe(), open.tv.observe()]);
    // The TV goes full screen in its own time, and its terrain is then painted again.
    await wait(1000);
    await open.settle();
    open.camera = await cameraOf(open.console);
    return open;
  }

  /** In a double-blind battle, shows the side to act its view if the curtain is down. */
  async liftCurtain() {
    if (!(await this.console.evaluate(() => document.querySelector('[data-testid=lift]') !== null))) return;
    await this.console.click(await this.console.find('[data-testid=lift]'));
    await this.tv.waitFor('[data-ground=finished]');
  }

  pixel([x, y]: Point | Pose): Pixel {
    const { camera } = this;
    return [Math.round(camera.x + x * camera.scale), Math.round(camera.y + y * camera.scale)];
  }

  /** Several programs share the displays, and a covered window costs less to draw. */
  async raise() {
    await this.tv.raise();
    await this.console.raise();
  }

  async settle() {
    await this.console.settle();
    await this.tv.settle();
  }

  async take() {
    return { console: await this.console.take(), tv: await this.tv.take() };
  }
}

/** Has the app do something else during one round of a benchmark, and gives what the round measured. */
export type Meanwhile = <Measured>(open: OpenBattle, round: () => Promise<Measured>) => Promise<Measured>;

export const nothingElse: Meanwhile = (_, round) => round();
