import { expect, test } from './pages/fixtures';

test('a campaign with games leads with its journal, which has one way to start each kind', async ({ app, battle }) => {
  const { page } = app;
  const forces = page.getByRole('radiogroup', { name: 'Forces' });

  await test.step('the journal takes the place of the first screen’s cards', async () => {
    await app.button('Two players').click();
    await battle.turn.waitFor();
    await app.button('Home').click();
    const row = page.getByTestId('journal').getByRole('listitem');
    await expect(row).toHaveCount(1);
    const { y } = await row.boundingBox();
    expect(y).toBeLessThan((await page.evaluate(() => innerHeight)) * 0.45);
    const starts = app.button(/^(New|Add a) (battle|scuffle)$|Two players|Play the computer|Try the example/);
    await expect(starts).toHaveText(['New battle', 'New scuffle']);
  });

  await test.step('standing armies are offered once there are some, where the scenario lets them in', async () => {
    await battle.chooseTable('Beacon Hill');
    await expect(forces.locator('b')).toHaveText(['Ready-made armies', 'The players pick']);
    await app.button(/^Armies$/).click();
    await app.button('Raise two armies').click();
    await page.getByTestId('army-red').waitFor();
    await app.button(/^Scenarios$/).click();
    await expect(app.button('Beacon Hill')).toHaveAttribute('aria-pressed', 'true');
    await expect(forces.getByRole('radio', { checked: true })).toHaveAccessibleName(/^Standing armies/);
    await app.button('Last Stand at Kettle Crater').click();
    await expect(forces.locator('b')).toHaveText(['Ready-made armies', 'The players deploy']);
  });

  await test.step('Enter starts it with what was chosen', async () => {
    await app.button('Beacon Hill').click();
    await page.getByLabel('Play the computer').check();
    await forces.getByText('Ready-made armies').click();
    await app.press('Enter');
    await expect(battle.turn).toHaveText('Dice off');
    await app.button('Computer opponent').click();
    const seat = page.getByRole('group', { name: 'Who plays Blue' }).getByRole('button', { pressed: true });
    await expect(seat).toHaveText('Quick');
    await app.press('Escape');
  });

  await test.step('every tool beside the board has its word', async () => {
    const groups = page.getByRole('navigation', { name: /^(Tools|View and battle)$/ }).getByRole('group');
    await expect(groups).toHaveText([/^Table/, /^TV/, /^Referee/, /^Zoom/, /^Battle/]);
    await expect(groups.getByRole('button').filter({ hasNotText: /\w/ })).toHaveCount(0);
  });

  await test.step('the game to resume gives each side’s score as the battle does', async () => {
    await app.button('Home').click();
    await battle.start('Breakout from the Brig');
    await app.button('Home').click();
    await expect(page.getByTestId('resume')).toContainText('Keep 1 · 4 units still standing');
  });
});
