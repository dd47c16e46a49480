import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { App } from './app';
import { readPdf } from './pdf';

/** Makes the next dialogs save into the data folder, under the names that they suggest. */
export const acceptSaveDialogs = (app: App) =>
  app.electron.evaluate(({ dialog }, folder) => {
    dialog.showSaveDialog = async (_, { defaultPath }) => ({
      canceled: false,
      filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`,
    });
  }, app.folder);

/** Presses a Print button and saves its PDF. */
export async function print(app: App, button: string, { paper = '', referee = false } = {}) {
  await acceptSaveDialogs(app);
  await app.page.getByRole('button', { name: button, exact: true }).first().click();
  const popover = app.page.getByRole('dialog', { name: button });
  await popover.getByRole('button', { pressed: true }).waitFor();
  if (paper) await popover.getByRole('button', { name: paper }).click();
  if (referee) await popover.getByRole('checkbox').check();
  await popover.getByRole('button', { name: 'Save as PDF' }).click();
  const file = await popover.getByRole('status').locator('bdi').innerText();
  await app.press('Escape');
  await expect(popover).toBeHidden();
  return { file, ...readPdf(readFileSync(file)) };
}
