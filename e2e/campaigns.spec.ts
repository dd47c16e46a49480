import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './pages/fixtures';

test('campaigns are created, renamed, listed and reopened, each with its own battles', async ({ app, battle }) => {
  const heading = () => app.page.getByRole('heading', { level: 1 });
  const journal = () => app.page.getByTestId('journal');
  await battle.startAsRed();
  await app.button('Home').click();
  await heading().click();
  await app.page.getByLabel('Rename this campaign').fill('The Tolliver Run');
  await app.press('Enter');
  await expect(heading()).toHaveText('The Tolliver Run');

  await app.button('New campaign').click();
  await app.page.getByLabel('Name of the new campaign').fill('Rim / Wars: 二');
  await app.press('Enter');
  await expect(heading()).toHaveText('Rim / Wars: 二');
  await expect(journal()).toHaveCount(0);
  await battle.chooseTable('The Cinder Pass');
  await app.button('Start the battle').dblclick();
  await battle.turn.waitFor();
  await app.saved();

  await app.kill();
  await app.start();
  await expect(heading()).toHaveText('Rim / Wars: 二');
  await expect(journal().getByRole('listitem')).toHaveText([/The Cinder Pass/]);
  await heading().click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'The Tolliver Run' }).click();
  await expect(journal().getByRole('listitem')).toHaveText([/Market Day at Tolliver/]);
  await journal().getByRole('button', { name: 'Market Day' }).click();
  await expect(battle.turn).toHaveText('Red · Turn 1');
  await expect(battle.phase).toHaveText('Action');
});

test('a campaign is duplicated, archived, deleted and brought back, and the trash is emptied on purpose', async ({
  app,
  battle,
}) => {
  const heading = () => app.page.getByRole('heading', { level: 1 });
  const inMenu = (name: string | RegExp) => app.page.getByRole('dialog').getByRole('button', { name }).click();
  const manage = async (name: string | RegExp) => {
    await heading().click();
    await inMenu(name);
  };
  await battle.startAsRed();
  await app.button('Home').click();
  await manage('Duplicate');
  await expect(heading()).toHaveText('My campaign (copy)');
  await expect(app.page.getByTestId('journal')).toContainText('Market Day at Tolliver');

  await manage('Delete');
  await expect(heading()).toHaveText('My campaign');
  await app.page.getByTestId('campaign-notice').getByRole('button', { name: 'Undo' }).click();
  await expect(heading()).toHaveText('My campaign (copy)');
  await manage(/^Archive$/);
  await expect(heading()).toHaveText('My campaign');
  await manage('Delete');
  await expect(heading()).toHaveText('What shall we play?');

  await app.close();
  await app.start();
  await app.button('Archived and deleted').click();
  await inMenu(/^Trash/);
  await inMenu('Bring back');
  await expect(heading()).toHaveText('My campaign');
  await expect(app.page.getByTestId('journal')).toContainText('Market Day at Tolliver');
  await manage(/^Archived/);
  await inMenu('Unarchive');
  await expect(heading()).toHaveText('My campaign (copy)');

  await manage('Delete');
  await expect(heading()).toHaveText('My campaign');
  await manage(/^Trash/);
  await inMenu('Empty the trash');
  await inMenu('Keep the trash');
  expect(readdirSync(join(app.folder, 'trash'))).toHaveLength(1);
  await inMenu('Empty the trash');
  await inMenu('Erase for good');
  await expect(app.page.getByTestId('campaign-notice')).toContainText('Erased 1 campaign');
  expect(readdirSync(join(app.folder, 'trash'))).toEqual([]);
});

test('the header keeps its buttons in view beside the longest name', async ({ app }) => {
  await app.button('New campaign').click();
  await app.page.getByLabel('Name of the new campaign').fill('The Long Run '.repeat(15));
  await app.press('Enter');
  for (const name of ['Export', 'Import', 'New campaign']) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
});
