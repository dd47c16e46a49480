import { execFileSync } from 'node:child_process';
import { setTvOutput, type App } from './app';

export const TV = { x: 1366, y: 0, width: 1920, height: 1080 };

/** What the virtual TV really shows, as red, green and blue bytes. */
const photograph = () =>
  execFileSync('import', ['-silent', '-window', 'root', '-crop', '1920x1080+1366+0', '-depth', '8', 'rgb:-'], {
    maxBuffer: 2 ** 24,
  });

export const tvIsBlack = () => photograph().every((byte) => byte === 0);

/** The most pixels side by side on the TV whose colours pass a test. */
export function longestRun(passes: (red: number, green: number, blue: number) => boolean, fromRow = 0) {
  const bytes = photograph();
  let longest = 0;
  for (let row = fromRow; row < TV.height; row += 4) {
    for (let column = 0, run = 0; column < TV.width; column++) {
      const at = 3 * (row * TV.width + column);
      run = passes(bytes[at], bytes[at + 1], bytes[at + 2]) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
  }
  return longest;
}

/** The console's TV controls. */
export class TvPanel {
  constructor(private readonly app: App) {}

  get dialog() {
    return this.app.page.getByRole('dialog', { name: 'TV options' });
  }

  get banner() {
    return this.app.page.getByTestId('tv-banner');
  }

  button(name: string | RegExp) {
    return this.dialog.getByRole('button', { name, exact: true });
  }

  /** Opens the panel if need be, and presses each button in turn. */
  async choose(...names: (string | RegExp)[]) {
    await this.app.keysDone();
    if (!(await this.dialog.isVisible())) await this.app.button('TV options').click();
    for (const name of names) await this.button(name).click();
  }

  async type(label: string, value: number | string) {
    await this.dialog.getByRole('textbox', { name: label }).fill(String(value));
    await this.app.press('Enter');
  }

  close() {
    return this.button('Close').click();
  }

  previewIsBlank() {
    const canvas = this.app.page.getByRole('img', { name: 'What the players see' }).first().locator('canvas');
    return canvas.evaluate((image) => {
      const ctx = new OffscreenCanvas(16, 9).getContext('2d');
      ctx.drawImage(image, 0, 0, 16, 9);
      return new Set(ctx.getImageData(0, 0, 16, 9).data).size < 10;
    });
  }

  /** The colour in the middle of the console's preview. */
  previewColour() {
    return this.app.page
      .getByRole('img', { name: 'What the players see' })
      .first()
      .locator('canvas')
      .evaluate((image) => {
        const ctx = new OffscreenCanvas(3, 3).getContext('2d');
        ctx.drawImage(image, 0, 0, 3, 3);
        return [...ctx.getImageData(1, 1, 1, 1).data.slice(0, 3)].map((level) => Math.round(level / 255));
      });
  }
}

/** Gives the virtual TV another resolution. */
export function setTvMode(width: number, height: number) {
  const name = `${width}x${height}-tv`;
  if (!execFileSync('xrandr', ['--query'], { encoding: 'utf8' }).includes(name)) {
    const timings = [width, width + 48, width + 80, width + 160, height, height + 3, height + 8, height + 30];
    const megahertz = (60 * (width + 160) * (height + 30)) / 1e6;
    execFileSync('xrandr', ['--newmode', name, megahertz.toFixed(2), ...timings.map(String)]);
    execFileSync('xrandr', ['--addmode', 'DUMMY1', name]);
  }
  setTvOutput('--mode', name, '--pos', '1366x0');
}

/** Runs in the TV's page. Names the text that is cut off, and the units' rows that are out of their lists. */
export async function cutOff() {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const isOutside = (inner: DOMRect, outer: DOMRect, slack: number) =>
    inner.left < outer.left - 2 ||
    inner.right > outer.right + 2 ||
    inner.top < outer.top - slack ||
    inner.bottom > outer.bottom + slack;
  const clips = (element: Element) => {
    const { overflow, contain } = getComputedStyle(element);
    return overflow !== 'visible' || /strict|size/.test(contain) || element.matches('section, [data-figure]');
  };
  const faults = new Set<string>();
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { textContent, parentElement } = walker.currentNode;
    if (
      !textContent.trim() ||
      parentElement.closest('svg') ||
      !parentElement.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    for (let around = parentElement; around !== document.body; around = around.parentElement) {
      const room = around.getBoundingClientRect();
      // A font's box is taller than its letters.
      if (
        clips(around) &&
        [...range.getClientRects()].some((line) => line.width > 0 && isOutside(line, room, line.height / 3))
      )
        faults.add(textContent.trim());
    }
  }
  return [...faults];
}

/** Runs in the TV's page. Names the text that is set smaller than so many pixels. */
export function smallerThan(least: number) {
  return [...document.querySelectorAll('main :not(svg, svg *)')]
    .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom < least - 0.1)
    .map((element) => element.textContent.trim());
}

/** Runs in the TV's page, and notes where each word on the board was last painted. */
export function watchLettering() {
  window.lettering = {};
  const { strokeText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.strokeText = function (text, x, y, ...rest) {
    // An attack's damage is painted about an origin of its own.
    if (x > 0) window.lettering[text] = [x, y];
    strokeText.call(this, text, x, y, ...rest);
  };
}
