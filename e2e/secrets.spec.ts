import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { LabPage } from './pages/lab';

test('a hidden unit and a note stay off the TV, and off the console on one key', async ({ app, battle }) => {
  needsTwoDisplays();
  const { page } = app;
  await battle.startAsRed();
  const tv = await app.openTv();
  const reds = tv.getByTestId('tv-force-red').locator('[data-figure]');
  await battle.edit('r4', 'Hide it');
  await expect(reds).toHaveCount(5);
  await expect(battle.row('r4')).toHaveAccessibleName(/^Red hidden, Bulwark Tanks/);

  await app.press('n');
  await battle.click([8, 45]);
  await page.keyboard.type('The ford is mined');
  await app.press('Enter');
  await expect(battle.panel('pin')).toHaveAccessibleName('Secret note: The ford is mined');
  await battle.move([45, 11], [53, 11]);
  await expect(tv.getByTestId('tv-headline')).toHaveText(/Red\s+acted/);
  await expect(app.lastLine).toContainText('Red’s hidden Bulwark Tanks moved 8 cm');

  await app.press('F9');
  await expect(app.button('Hide the secrets')).toHaveText('Secrets hidden');
  await expect(battle.row('r4')).toHaveCount(0);
  await expect(app.lastLine).toContainText('Red acted.');
  await expect(page.locator('main')).not.toContainText(/mined|hidden/);
  await app.press('F9');

  await battle.edit('r4', 'Reveal it');
  await expect(app.lastLine).toContainText('Bulwark Tanks revealed as Red 4, by the referee.');
  await expect(reds).toHaveCount(6);
  await app.press('Control+z');
  await expect(reds).toHaveCount(5);
});

test('the key hides a scuffle’s secrets, even from inside a note, and keeps what was typed', async ({ app }) => {
  const { page } = app;
  await app
    .button(/example/i)
    .first()
    .click();
  await app.button(/^Hide .*Bugblatter/).click();
  await expect(app.lastLine).toContainText('hidden from the TV');
  const note = page.getByLabel('Only you see this');
  await note.fill('The pilot did it');
  await app.press('F9');
  await expect(note).toBeHidden();
  await expect(page.locator('main')).not.toContainText('Bugblatter');
  await app.press('F9');
  await expect(app.lastLine).toContainText('note changed');
  await expect(note).toHaveValue('The pilot did it');
});

test('the privacy key hides the lab, whose figures and replays take in hidden units', async ({ app }) => {
  const lab = new LabPage(app);
  await lab.open();
  await lab.run();
  await lab.button('Red win').click();
  await app.page.getByRole('slider').waitFor();
  await app.press('F9');
  await expect(app.page.getByTestId('curtain')).toBeVisible();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect(lab.results).toBeHidden();
  await app.press('F9');
  await expect(lab.plot('Verdict')).toContainText('200 battles');
});
