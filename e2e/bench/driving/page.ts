import { setTimeout as wait } from 'node:timers/promises';
import { now } from './clock';
import { nothingObserved, observe, unrest } from './observer';
import type { Program } from './program';

export type Pixel = readonly [number, number];

const PATIENCE_MS = 20_000;
const POLL_MS = 50;
const QUIET_MS = 120;

/** One window of a program. Its input goes through the main process and Chromium's queues, as a real mouse's does. */
export class Page {
  #held = false;

  /** `name` is the end of the page's path, without ".html". */
  constructor(
    private readonly program: Program,
    private readonly name: string,
  ) {}

  /** The function is sent as text, so it can use nothing but its argument. */
  evaluate<Argument, Value>(code: (argument: Argument) => Value, argument?: Argument) {
    return this.program.request<Awaited<Value>>(this.name, 'evaluate', `(${code})(${JSON.stringify(argument)})`);
  }

  async until<Argument, Value>(what: string, code: (argument: Argument) => Value, argument?: Argument) {
    for (const start = now(); now() - start < PATIENCE_MS; await wait(POLL_MS)) {
      const value = await this.evaluate(code, argument);
      if (value) return value;
    }
    throw new Error(`Gave up waiting for ${what}.`);
  }

  waitFor(selector: string) {
    return this.until(selector, (sought) => document.querySelector(sought) !== null, selector);
  }

  /** The middle of the first element that matches and holds the text. */
  find(selector: string, text = ''): Promise<Pixel> {
    return this.until(
      `${selector} ${text}`,
      (sought) => {
        const all = [...document.querySelectorAll(sought.selector)];
        const box = all.find(({ textContent }) => textContent?.includes(sought.text))?.getBoundingClientRect();
        return box && ([Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)] as const);
      },
      { selector, text },
    );
  }

  async raise() {
    await this.program.request(this.name, 'raise');
    // The focus arrives a moment later, and would cancel a press that had begun.
    await wait(200);
  }

  compositorFrames() {
    return this.program.request<number>(this.name, 'frames');
  }

  observe() {
    return this.evaluate(observe, nothingObserved());
  }

  /** Waits until the page has stopped drawing, and all that it drew is on the screen. */
  async settle() {
    let cause: string | undefined;
    for (const start = now(); now() - start < PATIENCE_MS; await wait(POLL_MS)) {
      cause = await this.evaluate(unrest, QUIET_MS);
      if (!cause) return;
    }
    throw new Error(`Gave up waiting for ${this.name} to stop drawing: ${cause}.`);
  }

  /** What was observed since the last time. */
  take() {
    return this.evaluate((blank) => {
      const taken = observed;
      globalThis.observed = blank;
      return taken;
    }, nothingObserved());
  }

  move([x, y]: Pixel) {
    return this.#input({
      type: 'mouseMove',
      x,
      y,
      ...(this.#held && { button: 'left', modifiers: ['leftbuttondown'] }),
    });
  }

  async down([x, y]: Pixel) {
    await this.move([x, y]);
    this.#held = true;
    await this.#input({ type: 'mouseDown', x, y, button: 'left', clickCount: 1 });
  }

  up([x, y]: Pixel) {
    this.#held = false;
    return this.#input({ type: 'mouseUp', x, y, button: 'left', clickCount: 1 });
  }

  async click(at: Pixel) {
    await this.down(at);
    await this.up(at);
  }

  async press(keyCode: string) {
    await this.#input({ type: 'keyDown', keyCode });
    await this.#input({ type: 'keyUp', keyCode });
  }

  #input(event: object) {
    return this.program.request(this.name, 'input', event);
  }
}
