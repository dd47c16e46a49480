// A key or a drag does what the screen says that it will.
import { expect, test } from './pages/fixtures';
import { ScenarioPage } from './pages/scenario';

test('Enter after dragging a troop in takes the next step, and adds no other', async ({ app, battle }) => {
  const units = app.page.locator('[data-figure]');
  await battle.chooseTable('Market Day');
  await battle.startWith('picked');
  await app.button('Add Colony Rifles').hover();
  await app.page.mouse.down();
  await battle.pointAt([30, 24]);
  await app.page.mouse.up();
  await app.button('Nearest legal place').waitFor();
  await app.press('Enter');
  await expect(units).toHaveCount(1);

  await battle.recruit('Comet Jumpers', [10, 6]);
  await app.press('Enter');
  await expect(app.refusal).toContainText('Blue');
  await expect(units).toHaveCount(2);
});

test('the first piece that is dragged in lands under the pointer', async ({ app }) => {
  const editor = new ScenarioPage(app);
  await app.button('Scenarios').click();
  await app.button('New scenario').press('Enter');
  await app.page.getByRole('group', { name: 'Terrain to place' }).getByRole('button', { name: /^Town/ }).hover();
  await app.page.mouse.down();
  await editor.pointAt([20, 30]);
  await app.page.mouse.up();
  await editor.selection.waitFor();
  await app.saved();
  const [{ outline }] = editor.saved().table.terrain;
  for (const [axis, wanted] of [20, 30].entries()) {
    const along = outline.map((point) => point[axis]);
    expect(Math.abs((Math.min(...along) + Math.max(...along)) / 2 - wanted)).toBeLessThan(2);
  }
});

test('Enter on New scuffle only adds, and namesakes are numbered as they are revealed', async ({ app, scuffle }) => {
  const { keyboard } = app.page;
  const ticked = app.page.locator('form').getByRole('checkbox', { checked: true });
  const unseen = app.page.getByRole('checkbox', { name: 'Not on the TV' });
  await app.button('New scuffle').click();
  await scuffle.addHeroes('Ace');
  await scuffle.addOpponent('Moose', 7, 2);
  await app.press('Enter');
  for (let goons = 1; goons <= 3; goons++) {
    await keyboard.type('Goon');
    await app.page.getByText('Scary', { exact: true }).click();
    await unseen.first().click();
    await app.press('Enter');
    await expect(scuffle.card(goons > 1 ? `Goon ×${goons}` : 'Goon')).toContainText('Scary');
    await expect(ticked).toHaveCount(0);
  }
  await app.page.getByLabel('Threat', { exact: true }).fill('Flood');
  await unseen.nth(1).click();
  await app.press('Enter');
  await scuffle.card('Flood').waitFor();
  await expect(ticked).toHaveCount(0);
  await app
    .button(/^Show Goon$/)
    .first()
    .click();
  await app
    .button(/^Show Goon$/)
    .first()
    .click();
  await scuffle.card('Goon 2').waitFor();

  await app.page.getByLabel('Threat', { exact: true }).fill('Fire');
  await app.press('Control+Enter');
  await app.page.getByTestId('outlook').waitFor();
  await scuffle.card('Fire').waitFor();
  await app.button('Show Goon').click();
  await expect(app.lastLine).toContainText(/shown on the TV.*now called .?Goon 3|now called .?Goon 3.*shown on the TV/);
  await scuffle.edit('Goon 3');
  await app.press('Escape', 'Control+z');
  await expect(scuffle.card('Goon')).toHaveCount(2);
});

test('digits go to the dice that were meant, and gear counts after an idea or an edit', async ({ app, scuffle }) => {
  const [roll, doubt] = ['roll', 'doubt'].map((id) => app.page.getByTestId(id));
  const expectDice = async (d20, d6 = '\\d') => {
    await expect(app.button(new RegExp(`^Retype The d20: ${d20}$`))).toBeVisible();
    await expect(roll.getByRole('button', { name: new RegExp(`^Retype The d6: ${d6}$`) })).toBeVisible();
    await app.press('Control+z');
    await expect(roll).toBeHidden();
  };
  await scuffle.startExample();
  await scuffle.edit('Quinn');
  await app.button(/^Harm of Plasma.*: more/).click({ clickCount: 2, delay: 200 });
  await expect(app.page.getByRole('textbox', { name: /^Harm of Plasma/ })).toHaveValue('3');
  await app.press('Escape', 'e', '3', '3', '3', 'c', '1');
  await expect(doubt).toContainText('Just 1');
  await app.press('5');
  await expect(doubt).toContainText('No, 1 and 5');
  await app.press('/');
  await expectDice(1, '5');
  await app.press('2', '5');
  await expectDice(2, '5');
  await app.press('1', 'Space');
  await expectDice(1);
  await app.press('1');
  await app.page.getByRole('group', { name: 'The d6' }).getByRole('button', { name: '4' }).click();
  await expectDice(1, '4');

  const dealt = app.page.getByRole('textbox', { name: /^Harm to Ravenous/ });
  await app.press('1', '6', 'Enter', '6');
  await app.page.getByTestId('prompt').filter({ hasText: '+1 Harm' }).click();
  await expect(dealt).toHaveValue('2');
  await scuffle.step('Shears').click();
  await expect(dealt).toHaveValue('4');
  await app.button(/^Harm to Ravenous.*: more/).click();
  await expect(dealt).toHaveValue('5');
  await scuffle.step('Shears').click();
  await expect(dealt).toHaveValue('3');
  await scuffle.step('Shears').click();
  await app.press('Enter');
  await expect(app.lastLine).toContainText(/d20 16, d6 6.*Beast: Gumption 6 → 1/);
});

test('an event’s key is no other number than its unit’s, 1 and 3 are not a d10’s 13, and the log undoes and follows', async ({
  app,
  battle,
}) => {
  await battle.start('Beacon Hill');
  await app.press('6', '1');
  await expect(battle.phase).toHaveText('Event');
  await app.press('q', 'c');
  await expect(battle.panel('question')).toContainText('Red chooses one event');
  const options = battle.panel('question').getByRole('button');
  await expect(options.getByRole('img')).toHaveText(['5', '5']);
  await expect(options.locator('kbd')).toHaveText(['A', 'B']);
  await app.press('a', '1', '3');
  await battle.expectUnit('b1', '3 damage (0 permanent, 3 temporary)');
  await battle.place([17, 47], [46, 8]);
  await battle.declare([33, 9], [46, 8]);
  await app.press('2', '2', '5', '4', '9', 'c', 'p');
  await expect(battle.panel('ask')).toContainText('d10');
  await app.press('1', '3');
  await expect(app.lastLine).toContainText(/d10: 1\).*: 3\)/);

  const lines = app.log.getByRole('listitem');
  const first = lines.filter({ hasText: 'queen of clubs' });
  await first.hover();
  await expect(app.lastLine).not.toBeInViewport();
  await battle.draw('8C');
  await expect(app.lastLine).toBeInViewport();

  const played = await lines.count();
  await first.hover();
  await first.getByRole('button', { name: 'Undo to here' }).click();
  await expect(app.lastLine).toContainText('queen of clubs');
  await expect(battle.phase).toHaveText('Action');
  await battle.expectUnit('r3', 'no damage');
  await app.crashAndResume();
  for (let step = 0; step < 7; step++) await app.press('Control+Shift+z');
  await expect(app.lastLine).toContainText('8 of clubs');
  await expect(app.log.getByRole('listitem')).toHaveCount(played);

  await app.log.getByRole('button', { name: 'placed' }).click();
  await app.page.getByTestId('past').getByRole('button', { name: 'Undo to here' }).click();
  await expect(app.lastLine).toContainText('placed');
  await expect(app.page.getByTestId('past')).toBeHidden();
});
