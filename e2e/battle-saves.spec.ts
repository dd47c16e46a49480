import { expect, test } from './pages/fixtures';

test('killed mid-attack with one die typed, the app comes back wanting the other', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.place([41, 47], [39, 5]);
  await battle.declare([45, 11], [39, 5], [39, 13]);
  const typed = () => app.page.getByRole('group', { name: 'First d8' }).getByRole('button', { pressed: true });
  await app.press('7');
  await expect(typed()).toHaveText('7');

  await app.crashAndResume();
  await expect(battle.panel('attack')).toContainText('1 supporter');
  await expect(typed()).toHaveText('7');
  await app.press('2');
  await expect(app.lastLine).toContainText('for 9 (2d8H: 7 and 2, keeps 7, +2 for 1 supporter)');
});

test('undo and redo reach across a restart', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.move([13, 11], [13, 5]);
  await app.press('Control+z');
  await battle.expectUnit('r5', 'no damage');

  await app.crashAndResume();
  await app.press('Control+Shift+z');
  await battle.expectUnit('r5', 'no damage, yellow token');
  await expect(battle.turn).toHaveText('Blue · Turn 2');
  await app.press('Control+z', 'Control+z', 'Control+z');
  await expect(battle.turn).toHaveText('Dice off');
  await expect(app.button('Undo')).toBeDisabled();
});
