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
  await app.button('Play with these armies').dblclick();
  await battle.turn.waitFor();
  await app.saved();

  await app.kill();
  await app.start();
  await expect(heading()).toHaveText('Rim / Wars: 二');
  await expect(journal().getByRole('listitem')).toHaveText([/The Cinder Pass/]);
  await heading().click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'The Tolliver Run' }).click();
  await expect(journal().getByRole('listitem')).toHaveText([/Market Day at Tolliver/]);
  await journal().getByRole('button').click();
  await expect(battle.turn).toHaveText('Red · Turn 1');
  await expect(battle.phase).toHaveText('Action');
});
