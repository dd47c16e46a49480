import { expect, needsTwoDisplays, test } from './pages/fixtures';

test('a tape-measure battle is played on cards, by mouse and by keys, under a scoreboard', async ({ app, battle }) => {
  needsTwoDisplays();
  const { page } = app;
  await battle.chooseTable('Market Day at Tolliver');
  await page.getByLabel('Tape measure').check();
  await app.button('Play with these armies').click();
  await battle.turn.waitFor();
  const tv = await app.openTv();
  await expect(tv.getByTestId('tv-scoreboard')).toBeVisible();
  for (const window of [page, tv]) await expect(window.locator('[data-board]')).toHaveCount(0);

  await app.press('6', '1');
  await battle.draw('9C');
  const moved = battle.panel('force-red').getByRole('button', { name: 'Comet Jumpers moved' });
  await expect(moved).toContainText('18 cm');
  await moved.click();
  await battle.expectUnit('r3', 'no damage, yellow token');
  await page.getByRole('group', { name: 'Who holds Town' }).getByRole('button', { name: 'Red' }).click();
  await expect(tv.getByTestId('tv-objectives')).toHaveText(/Town\s+Red/);
  await expect(tv.getByTestId('tv-force-red')).toContainText('1 of 3');

  await battle.draw('8C');
  await app.press('1', '3');
  await battle.row('b2').click();
  await battle.row('b4').click();
  await expect(battle.panel('attack')).toContainText('2 supporters');
  await app.press('6', '5');
  // Colony Rifles add their 2d6 against infantry, and each supporter 2.
  await battle.expectUnit('r3', /15 damage/);
  await expect(tv.getByTestId('tv-roll')).toContainText(/15\s*damage/);

  await battle.draw('6C');
  await app.press('2', 'm');
  await expect(app.lastLine).toContainText('Red’s Lance Teams moved.');
  await app.crashAndResume();
  await battle.expectUnit('r2', 'no damage, yellow token');
  await app.press('Control+z');
  await battle.expectUnit('r2', 'no damage');
});
