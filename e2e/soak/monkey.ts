import type { App } from '../pages/app';

type Random = (bound: number) => number;

const KEYS = [
  ...'123456yrpsodcbatehkvmlgixnqw',
  'Enter',
  'Escape',
  'Tab',
  'Backspace',
  'Delete',
  'ArrowLeft',
  'ArrowUp',
];
const TEXTS = ['3', '12,5', '-1', '', '2d6H', 'Zed', '<b>"Ace"</b> & co', '🚀 שלום', '=1+1', 'x'.repeat(300)];

/** What the console is showing, and the middle of everything on top that takes a click. */
function terrainIndex() {
  const hit = (element: Element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return width > 0 && element.contains(document.elementFromPoint(x, y)) ? [{ x, y }] : [];
  };
  const spots = (selector: string) => [...document.querySelectorAll(selector)].flatMap(hit);
  const has = (id: string) => document.querySelector(`[data-testid=${id}]`) !== null;
  const board = document.querySelector<HTMLElement>('main [data-board]');
  const { left = 0, top = 0, width = 0, height = 0 } = board?.getBoundingClientRect() ?? {};
  return {
    game: has('turn') ? 'battle' : has('log') ? 'scuffle' : null,
    covered: document.querySelector('dialog[open], [role=dialog]') !== null,
    advised: document.querySelector('[aria-label=Suggestions]') !== null,
    acting: has('hint'),
    choosing: spots('[data-testid=question] button'),
    mainButtons: spots('button.main:enabled, button.paper:enabled'),
    // Leaving a screen is the soak's to decide.
    buttons: spots('button:enabled:not(.home, [aria-label=Places] *), input[type=checkbox]:enabled, summary'),
    fields: spots('input:enabled:not([type=checkbox], [type=file]), textarea:enabled'),
    board: board && { left, top, width, height },
  };
}

/** Uses whatever is on the console's screen, at random, with real clicks and keys. */
export class Monkey {
  constructor(
    private readonly app: App,
    private readonly random: Random,
  ) {}

  #oneOf<Item>(items: readonly Item[]) {
    return items[this.random(items.length)];
  }

  /** Does one thing, and says what. In a game, half of what it does is meant to get play further. */
  async act(): Promise<string> {
    const seen = await this.app.page.evaluate(terrainIndex);
    const roll = this.random(100);
    if (seen.covered && roll < 20) return this.#press('Escape');
    if (seen.game && !seen.covered && this.random(2) === 0) return this.#play(seen);
    if (roll < 50 && seen.buttons.length > 0) return this.#click(this.#oneOf(seen.buttons));
    if (roll < 60 && seen.fields.length > 0) return this.#type(this.#oneOf(seen.fields));
    if (roll < 78 && seen.board && !seen.covered) return this.#gesture(seen.board);
    if (roll < 86) return this.#press(this.random(3) === 0 ? 'Control+Shift+z' : 'Control+z');
    return this.#press(this.#oneOf(KEYS));
  }

  #play({ game, acting, advised, choosing, mainButtons }: ReturnType<typeof terrainIndex>) {
    if (choosing.length > 0) return this.#click(this.#oneOf(choosing));
    if (acting) return this.#press(advised ? '1' : 'h');
    if (mainButtons.length > 0) return this.#click(this.#oneOf(mainButtons));
    return this.#press(game === 'scuffle' ? this.#oneOf(['t', 'e', 'h', 'Space']) : 'Escape');
  }

  async #press(key: string) {
    await this.app.press(key);
    return `key ${key}`;
  }

  async #click({ x, y }: { x: number; y: number }) {
    const { page } = this.app;
    const name = await page.evaluate(
      (at) => {
        const control = document.elementFromPoint(at.x, at.y)?.closest('button, label, input, summary');
        return (control?.ariaLabel ?? control?.textContent)?.trim().slice(0, 50);
      },
      { x, y },
    );
    const manner = this.random(20);
    await page.mouse.click(x, y, { button: manner === 0 ? 'right' : 'left', clickCount: manner === 1 ? 2 : 1 });
    return `click “${name}”`;
  }

  async #type({ x, y }: { x: number; y: number }) {
    const text = this.#oneOf(TEXTS);
    await this.app.page.mouse.click(x, y, { clickCount: 3 });
    await this.app.page.keyboard.insertText(text);
    await this.app.press(this.#oneOf(['Enter', 'Tab']));
    return `type “${text.slice(0, 20)}” at ${Math.round(x)}, ${Math.round(y)}`;
  }

  async #gesture({ left, top, width, height }: { left: number; top: number; width: number; height: number }) {
    const { mouse } = this.app.page;
    const [x, y] = [left + this.random(width), top + this.random(height)];
    const manner = this.#oneOf(['click', 'right click', 'wheel', 'drag', 'drag', 'drag']);
    await mouse.move(x, y);
    if (manner === 'wheel') await mouse.wheel(0, this.random(400) - 200);
    else {
      const button = manner === 'right click' ? 'right' : 'left';
      await mouse.down({ button });
      if (manner === 'drag') await mouse.move(x + this.random(200) - 100, y + this.random(200) - 100, { steps: 2 });
      await mouse.up({ button });
    }
    return `board ${manner} at ${Math.round(x)}, ${Math.round(y)}`;
  }
}
