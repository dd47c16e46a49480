import { execFileSync } from 'node:child_process';
import type { App } from './app';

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
