import { truncateSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { App } from './pages/app';
import { BattlePage } from './pages/battle';
import { expect, test as base } from './pages/fixtures';

/** A second copy of the app on a data folder of its own, as on another machine. */
const test = base.extend<{ other: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  other: async ({}, use) => {
    const other = new App();
    await use(other);
    await other.close();
    await rm(other.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(other.errors).toEqual([]);
  },
});

const notice = (app: App) => app.page.getByTestId('campaign-notice');
const heading = (app: App) => app.page.getByRole('heading', { level: 1 });

/** Exports under the name that the dialog suggests, and gives the file. */
async function exportFrom(app: App) {
  await app.electron.evaluate(({ dialog }, folder) => {
    dialog.showSaveDialog = async (_, { defaultPath }) => ({
      canceled: false,
      filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`,
    });
  }, app.folder);
  await app.button('Export').click();
  await expect(notice(app)).toContainText('Exported with 1 game to');
  return join(app.folder, (await notice(app).innerText()).trim().split('/').at(-1));
}

async function importInto(app: App, file: string) {
  await app.electron.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
  }, file);
  await app.button('Import').click();
}

async function dropOn(app: App, ...files: string[]) {
  const session = await app.page.context().newCDPSession(app.page);
  const drag = (type) =>
    session.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 500,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  const hint = app.page.getByText('Drop to import the campaign');
  await drag('dragEnter');
  await drag('dragOver');
  await expect(hint).toBeVisible();
  await drag('drop');
  await expect(hint).toBeHidden();
}

test('a campaign goes to another machine by dialog, and play goes on there', async ({ app, battle, other }) => {
  await battle.startAsRed();
  const log = await app.log.innerText();
  await app.button('Home').click();
  await heading(app).click();
  await app.page.getByLabel('Rename this campaign').fill('Rim / Wars: 二');
  await app.press('Enter');
  await expect(heading(app)).toHaveText('Rim / Wars: 二');
  const file = await exportFrom(app);
  expect(file).toMatch(/Rim Wars 二 \d{4}-\d\d-\d\d\.sorcampaign$/);

  await importInto(await other.start(), file);
  await expect(notice(other)).toHaveText('Imported “Rim / Wars: 二” with 1 game.');
  await other.press('Enter');
  await expect(new BattlePage(other).turn).toHaveText('Red · Turn 1');
  expect(await other.log.innerText()).toBe(log);
});

test('a dropped campaign is imported at first launch, a second time as a copy, and never if damaged', async ({
  app,
  battle,
  other,
}) => {
  await battle.startAsRed();
  await app.button('Home').click();
  const file = await exportFrom(app);

  await dropOn(await other.start(), file);
  await expect(heading(other)).toHaveText('My campaign');
  expect(other.savedGame()).toEqual(app.savedGame());
  await dropOn(other, file);
  await expect(heading(other)).toHaveText('My campaign (copy)');
  await expect(notice(other)).toContainText('It is a copy');

  await dropOn(other, file, file);
  await expect(notice(other)).toContainText('one campaign at a time');
  truncateSync(file, 500);
  await dropOn(other, file);
  await expect(notice(other)).toContainText(/was not imported.*cut short/);
  await expect(heading(other)).toHaveText('My campaign (copy)');
});
