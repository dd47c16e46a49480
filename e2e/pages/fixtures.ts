import { rm } from 'node:fs/promises';
import { expect, test as base, type Browser } from '@playwright/test';
import { App } from './app';
import { BattlePage } from './battle';
import { openBrowser } from './phone';
import { ScufflePage } from './scuffle';

/** Each test gets the app, started on an empty data folder, and fails if either window logs an error. */
export const test = base.extend<{ app: App; battle: BattlePage; scuffle: ScufflePage; phoneBrowser: Browser }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  app: async ({}, use) => {
    const app = new App();
    app.clicksWait = true;
    await use(await app.start());
    await app.close();
    await rm(app.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(app.errors).toEqual([]);
  },
  scuffle: ({ app }, use) => use(new ScufflePage(app)),
  // eslint-disable-next-line no-empty-pattern -- as above
  phoneBrowser: async ({}, use) => {
    base.skip(!process.env.SOR_CHROMIUM, 'There is no Chromium to play a phone.');
    const browser = await openBrowser();
    await use(browser);
    await browser.close();
  },
  battle: ({ app }, use) => use(new BattlePage(app)),
});

export const needsTwoDisplays = () =>
  test.skip(!process.env.SOR_TWO_DISPLAYS, 'This system cannot give the app two virtual displays.');

export { expect };
