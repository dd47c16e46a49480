import type { App } from './pages/app';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { LabPage } from './pages/lab';
import { ScenarioPage } from './pages/scenario';

/**
 * Opens the editor on a copy of Market Day with secrets in it: a pin, and Blue's Colony Rifles hidden. Red's Tinker
 * Crawlers are shut in a pen with no door.
 */
async function editSecretScenario(app: App) {
  await app.page.evaluate(async () => {
    const ask = async (request, data) => (await window.referee.request(request, data).then(JSON.parse)).value;
    const id = await ask('scenario.create', { table: 'Market Day at Tolliver' });
    const scenario = await ask('scenario.open', { id });
    const line = (text) => text.split(' ').map((point) => point.split(',').map(Number));
    scenario.pins = [{ id: 'gold', at: [10, 30], text: 'Buried gold' }];
    scenario.readyForces.blue[0].hidden = true;
    scenario.table.walls = [{ id: 'pen', points: line('9,7 16,7 16,15 9,15 9,7'), door: null }];
    await ask('scenario.save', { id, scenario });
  });
  const editor = new ScenarioPage(app);
  await editor.edit('Market Day at Tolliver (copy)');
  return editor;
}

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
  await battle.panel('pin').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Move', exact: true }).click();
  await battle.click([30, 55]);
  const [across, down] = await battle.pixel([30, 55]);
  await expect
    .poll(async () => {
      const { x, y, width, height } = await battle.panel('pin').boundingBox();
      return Math.hypot(x + width / 2 - across, y + height / 2 - down);
    })
    .toBeLessThan(3);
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
  await expect(app.lastLine).toContainText('Red’s hidden Bulwark Tanks');

  await battle.edit('r4', 'Reveal it');
  await expect(app.lastLine).toContainText('Bulwark Tanks revealed as Red 4, by the referee.');
  await expect(reds).toHaveCount(6);
  await app.press('Control+z');
  await expect(reds).toHaveCount(5);

  await battle.draw('8C');
  await battle.place([53, 11], [55, 49]);
  await battle.carry([47, 49], [57, 49]);
  await expect(battle.panel('ambush')).toHaveText(/It will run into Bulwark Tanks, stop there, and reveal them/);
  await expect(reds).toHaveCount(5);
  await page.mouse.up();
  await expect(reds).toHaveCount(6);
  // The bases are 4 and 5 cm wide, and their centres were 8 cm apart.
  await expect(app.log).toContainText('Tinker Crawlers moved 3.5 cm');
});

test('the editor warns of a unit that is walled in, and the key hides that with its other secrets', async ({ app }) => {
  const editor = await editSecretScenario(app);
  const readiness = app.page.getByTestId('readiness');
  const flag = app.page.getByLabel('has a problem');
  const rifles = app.button(/Colony Rifles/).filter({ visible: true });
  const secrets = [readiness, flag, app.page.getByTestId('note-sign')];
  await editor.tab('Deployment');
  await expect(readiness).toContainText('1 Red unit is walled in');
  for (const secret of secrets) await expect(secret).toBeVisible();
  await expect(rifles).toHaveCount(2);

  await app.press('F9');
  for (const secret of secrets) await expect(secret).toBeHidden();
  await expect(rifles).toHaveCount(1);
  await app.press('F9');

  await app.button('Move into the open').click();
  await expect(flag).toHaveCount(0);
  await expect(readiness).toContainText('Red has 6 units, deployed legally');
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

/** Keeps every message that the TV is sent from now on. The function that it gives takes them, as one text. */
async function recordTv(tv) {
  await tv.evaluate(() => {
    window.sent = [];
    window.projector.subscribe((message) => window.sent.push(message));
  });
  return () => tv.evaluate(() => window.sent.splice(0).join());
}

test('a unit that is hidden late stays out of the headline, a replay and a new game, and the score is true', async ({
  app,
  battle,
}) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  const reds = tv.getByTestId('tv-force-red').locator('[data-figure]');
  const takeSent = await recordTv(tv);
  await app.button('Freeze').click();
  await battle.move([45, 11], [53, 11]);
  await battle.edit('r4', 'Hide it');
  await battle.edit('r1', 'Hide it');
  await takeSent();
  await app.button('Freeze').click();
  await expect(tv.getByTestId('tv-headline')).toHaveText(/Red\s+acted/);
  await expect(reds).toHaveCount(4);
  await expect(tv.getByText('0 of 3')).toHaveCount(2);

  await app.press('F9');
  await expect(app.lastLine).toContainText('Red acted.');
  await expect(app.log).not.toContainText('Bulwark');
  await app.press('F9');

  await app.log.getByText('9 of clubs').click();
  await app.button('On the TV').last().click();
  await expect(tv.getByTestId('tv-headline')).toHaveText('Red to act');
  await expect(reds).toHaveCount(4);
  await app.button('Start a new game from here').click();
  await expect(app.button('Home')).toContainText('again');
  await expect(battle.row('r4')).toHaveAccessibleName(/^Red hidden, Bulwark Tanks/);
  await expect(reds).toHaveCount(4);
  const sent = await takeSent();
  expect(['r2', 'r1', 'r4'].map((unit) => sent.includes(`"${unit}"`))).toEqual([true, false, false]);
});

test('a prepared battle keeps its secrets through the key, a reload, a replay and an undo', async ({ app, battle }) => {
  const { page } = app;
  const tv = await app.openTv();
  const takeSent = await recordTv(tv);
  await battle.chooseTable('Beacon Hill');
  await page.getByLabel('Name of the battle').fill('The ambush');
  await page.getByLabel('Prepare it for later').check();
  await battle.startWith('picked');
  await app.button('Add Void Guard').click();
  await battle.row('r1').click({ button: 'right' });
  await page.getByRole('dialog').getByRole('button', { name: 'Hide it' }).click();
  await expect(battle.row('r1')).toHaveAccessibleName(/^Red hidden/);

  await test.step('the key outlasts a reload, and covers the restore points', async () => {
    await app.press('F9');
    await page.getByTestId('curtain').waitFor();
    await page.reload();
    await expect(app.button('Hide the secrets')).toHaveText('Secrets hidden');
    await page.getByTestId('curtain').waitFor();
    await expect(page.locator('body')).not.toContainText(/ambush|Void Guard/);
    await app.button('Home').click();
    await app.button('Restore points').click();
    await page.getByRole('dialog').getByTestId('curtain').waitFor();
    await expect(page.locator('body')).not.toContainText('ambush');
    await app.press('F9');
    await expect(page.getByRole('dialog')).toContainText('The ambush');
    await app.press('Escape');
  });

  await page.getByTestId('prepared').getByRole('button', { name: 'The ambush' }).click();
  await app.button('Bring to the table').click();
  await expect(tv.getByTestId('tv-headline')).toBeVisible();
  await app.press('Control+z');
  await expect(page.getByRole('alert')).toContainText('off the TV');
  await expect(tv.getByTestId('tv-title')).toBeVisible();

  await test.step('the unit is removed and added hidden, and its first id stays out of a replay', async () => {
    await battle.row('r1').click({ button: 'right' });
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Remove/ })
      .click();
    await page.getByLabel('Add hidden').check();
    await app.button('Add Void Guard').click();
    await app.button('Bring to the table').click();
    await app.log.getByText('Void Guard').first().click();
    await app.button('On the TV').last().click();
    await expect(tv.getByTestId('tv-headline')).toBeVisible();
    await app.saved();
  });
  expect(await takeSent()).not.toContain('Void Guard');
});
