import { cp, rm } from 'node:fs/promises';
import { expect, test } from './pages/fixtures';

test('the app starts on a data folder of format 2, draws its games, and plays on', async ({ app, battle }) => {
  await app.close();
  await rm(app.folder, { recursive: true, maxRetries: 5 });
  await cp('electron/storage/testing/format-2', app.folder, { recursive: true });
  await app.start();
  await expect(app.page.getByLabel('For next time')).toHaveValue('The Reminder');

  // A prepared scuffle of the same name is listed above the games.
  async function open(title: string) {
    await app.page.getByLabel('Search the journal').fill(title);
    await app.page.getByTestId('journal').getByRole('button', { name: title }).last().click();
  }

  const lastLines = {
    'The Brawl': 'The scene’s note changed.',
    'The Port': 'The scene ended. Agreed.',
    'The Tape': 'The Depot: held by Free Ports.',
    'The Fog': 'Free Ports drew the 8 of spades.',
  };
  for (const [title, line] of Object.entries(lastLines)) {
    await open(title);
    await expect(app.page.getByTestId('log')).toContainText(line);
    await app.button('Home').click();
  }

  // The Hive's Rifles have a 3 on the first of two dice, which they add.
  await open('The Assault');
  await expect(battle.turn).toContainText('Turn 4');
  await app.press('5');
  await expect(app.page.getByTestId('log')).toContainText('for 8 (2d6A: 3 + 5)');
  await expect(battle.turn).toContainText('Turn 5');
  await app.press('ControlOrMeta+z');
  await expect(battle.turn).toContainText('Turn 4');
  await app.saved();
  expect(app.errorLog()).toBe('');
});
