import { expect, needsTwoDisplays, test } from './pages/fixtures';

test('a tape-measure battle is played on cards, by mouse and by keys, under a scoreboard', async ({ app, battle }) => {
  needsTwoDisplays();
  const { page } = app;
  await battle.chooseTable('Market Day at Tolliver');
  await page.getByLabel('Tape measure').check();
  await battle.startWith('ready');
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
  await expect(battle.panel('question')).toContainText('Who holds Town now?');
  await app.press('Control+z');
  await battle.expectUnit('r2', 'no damage');

  // The unit in the town is destroyed, and does not go on holding it.
  await app.press('p');
  await expect(battle.panel('question')).toContainText('recovery');
  await app.press('1');
  await battle.draw('9D');
  await app.press('p');
  await battle.draw('8D');
  await battle.edit('r3', '15 permanent');
  await app.press('p');
  await expect(app.lastLine).toContainText('Comet Jumpers: destroyed');
  await expect(battle.panel('question')).toContainText('Who holds Town now?');
  await battle.panel('question').getByRole('button', { name: 'Nobody' }).click();
  await expect(app.lastLine).toContainText('Town: held by nobody.');
  await expect(battle.phase).toHaveText('Event');
  await expect(battle.panel('force-red')).toContainText('0 of 3');
});

test('the referee is asked about cover, and who is near a blast', async ({ app, battle }) => {
  await battle.chooseTable('Beacon Hill');
  await app.page.getByLabel('Tape measure').check();
  await app.button('Cover: more').click();
  await battle.startWith('ready');
  await app.press('6', '1');
  await battle.draw('9C');

  // A click anywhere outside a popover closes it, and does nothing else.
  await app.button('Secret notes').click();
  await battle.turn.click({ force: true });
  await expect(app.page.getByRole('dialog')).toHaveCount(0);

  await app.press('5', '3');
  await app.button('Is the target in cover?').click();
  await expect(app.button('The target is in cover')).toBeVisible();
  await app.press('2', '2');
  await expect(battle.panel('question')).toContainText('Who is within 8 cm of Lance Teams (Blue 3)?');
  await battle.row('b2').click();
  await expect(battle.panel('question')).toContainText('So far: Colony Rifles (Blue 2).');
  await battle.row('b1').click();
  await expect(battle.row('b1')).toHaveAccessibleName(/Nearby/);
  await battle.row('b2').click();
  await expect(battle.panel('question')).toContainText('So far: Void Guard (Blue 1).');
  await expect(battle.row('b2')).not.toHaveAccessibleName(/Nearby/);

  // Esc gives the attack up, and undo brings it back with its dice.
  await app.press('Escape');
  await expect(battle.panel('question')).toHaveCount(0);
  await app.crashAndResume();
  await app.press('Control+z');
  await expect(battle.panel('question')).toContainText('So far: Void Guard (Blue 1).');
  await app.press('Space');
  await expect(battle.panel('question')).not.toContainText('Who else');
  await app.press('4');
  // The Starfall Battery adds its 2d8, less 1 for cover, and its doubles deal a d6 to those near the target.
  await battle.expectUnit('b3', /: 3 damage/);
  await battle.expectUnit('b1', /: 4 damage/);
  await battle.expectUnit('b2', 'no damage');
});
