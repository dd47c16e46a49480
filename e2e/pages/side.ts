import { setTimeout as wait } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Spot } from './battle';
import type { Phone } from './phone';

const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

/** A side's page at a battle, driven by touch. */
export class SidePage {
  constructor(readonly phone: Phone) {}

  get page() {
    return this.phone.page;
  }

  part(name: string) {
    return this.page.getByTestId(name);
  }

  get summary() {
    return this.part('summary').first();
  }

  async tap(...names: (string | RegExp)[]) {
    for (const name of names) await this.phone.tap(name);
  }

  /** The board's place in the window, and its camera. */
  camera() {
    return this.page.locator('[data-board]').evaluate((board) => {
      const { left, top, width, height } = board.getBoundingClientRect();
      const { originX, originY, scale } = board.dataset;
      return { x: left + +originX, y: top + +originY, scale: +scale, middle: [left + width / 2, top + height / 2] };
    });
  }

  async tapAt([across, down]: Spot) {
    const { x, y, scale } = await this.camera();
    await this.page.touchscreen.tap(x + across * scale, y + down * scale);
  }

  /** Moves fingers, each from one offset from the board's middle to another. */
  async swipe(...fingers: [from: Spot, to: Spot][]) {
    const { middle } = await this.camera();
    const session = await this.page.context().newCDPSession(this.page);
    const at = (share: number) =>
      fingers.map(([from, to], id) => {
        const [x, y] = middle.map((centre, axis) => centre + from[axis] + share * (to[axis] - from[axis]));
        return { x, y, id };
      });
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const share of [0.25, 0.5, 0.75, 1])
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
    // Fingers that lift while moving start a fling, and the next tap would only stop that.
    await wait(200);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }

  /** Picks a unit by its button, such as "Red 5". */
  async pick(tag: string) {
    await this.tap(new RegExp(`^${tag},`));
    await this.part('unit').waitFor();
  }

  async draw(card: string) {
    await this.tap('My card', card.slice(0, -1), SUITS[card.slice(-1)], /^The .* of /);
    await expect(this.phone.button(/^The .* of /)).toHaveCount(0);
  }

  /** On the keypad that is open. */
  async type(...faces: number[]) {
    const dice = this.page.getByRole('dialog').getByRole('group');
    for (const [index, face] of faces.entries()) await dice.nth(index).getByText(`${face}`, { exact: true }).tap();
    await this.tap('That’s my roll');
  }

  async recover(...faces: number[]) {
    await expect(this.summary).toContainText('recovery');
    await this.tap('My dice');
    await this.type(...faces);
  }

  pass() {
    return this.tap('Pass…', 'Pass');
  }

  /** Leaves the attack to be rolled. */
  async aim(primary: string, target: Spot) {
    await this.pick(primary);
    await this.tapAt(target);
    await this.part('odds').waitFor();
  }

  async read(page: 'Units' | 'Briefing' | 'Log', look: (book) => Promise<unknown>) {
    await this.tap('Units, briefing and log', page);
    await look(this.page.getByRole('dialog'));
    await this.tap('Close');
  }
}
