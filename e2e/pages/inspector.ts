import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import type { App } from './app';
import { layoutFaults } from './layout-faults';

/** A folder for a picture of every stop, to be looked over by eye. */
const PICTURES = process.env.SOR_PICTURES;

/** Stops at one screen after another, and notes what would keep someone from using it. */
export class Inspector {
  readonly faults: string[] = [];
  private readonly withAxe = new Set<Page>();

  constructor(private readonly app: App) {}

  /** The console, or the dialog that is open on it, once `sign` shows: at the usual size and at 150%. */
  async console(name: string, sign: Locator) {
    const { page } = this.app;
    await sign.first().waitFor();
    const inDialog = (await page.getByRole('dialog').count()) > 0;
    const scope = inDialog ? page.getByRole('dialog').last() : page.locator('body');
    this.note(name, await this.axe(page, inDialog ? 'dialog, [role=dialog]' : 'html'));
    for (const zoom of [1, 1.5]) {
      if (zoom !== 1) await this.zoom(zoom);
      this.note(`${name} at ${zoom * 100}%`, await scope.evaluate(layoutFaults));
      await this.photograph(page, `${zoom * 100}`, name);
    }
    await this.zoom(1);
  }

  /** Opens a dialog or a popover, inspects it and closes it. */
  async dialog(name: string, opener: Locator, button: 'left' | 'right' = 'left') {
    const dialogs = this.app.page.getByRole('dialog');
    await opener.first().click({ button });
    await this.console(name, dialogs);
    await this.closeDialog();
  }

  async closeDialog() {
    await this.app.press('Escape');
    await expect(this.app.page.getByRole('dialog')).toHaveCount(0);
  }

  async tv(name: string, sign: Locator) {
    await sign.first().waitFor();
    this.note(`TV, ${name}`, await this.axe(sign.page(), 'html'));
    await this.photograph(sign.page(), 'tv', name);
  }

  private note(stop: string, faults: string[]) {
    this.faults.push(...faults.map((fault) => `${stop}: ${fault}`));
  }

  private async axe(page: Page, scope: string) {
    // Text that is fading in has too little contrast.
    await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
    // Sending axe to the page takes longer than running it, so it is sent once.
    const axeSource = this.withAxe.has(page) ? ';' : undefined;
    this.withAxe.add(page);
    const { violations } = await new AxeBuilder({ page, axeSource })
      // Electron cannot open the extra page that axe would otherwise use.
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .include(scope)
      .analyze();
    return violations.flatMap(({ id, impact, nodes }) =>
      nodes.map(({ html }) => `${id} (${impact}) ${html.slice(0, 160)}`),
    );
  }

  /** As the View menu does. */
  private async zoom(factor: number) {
    await this.app.electron.evaluate(
      ({ webContents }, [url, to]) => {
        webContents
          .getAllWebContents()
          .find((each) => each.getURL() === url)
          .setZoomFactor(to);
      },
      [this.app.page.url(), factor] as const,
    );
    await this.app.page.waitForFunction((to) => devicePixelRatio === to, factor);
  }

  private async photograph(page: Page, folder: string, name: string) {
    if (!PICTURES) return;
    // Playwright's own screenshots crop a zoomed page.
    const jpeg = await this.app.electron.evaluate(async ({ webContents }, url) => {
      const picture = await webContents
        .getAllWebContents()
        .find((each) => each.getURL() === url)
        .capturePage();
      return picture.toJPEG(88).toString('base64');
    }, page.url());
    mkdirSync(join(PICTURES, folder), { recursive: true });
    writeFileSync(join(PICTURES, folder, `${name.replaceAll(/\W+/g, '-')}.jpg`), jpeg, 'base64');
  }
}
