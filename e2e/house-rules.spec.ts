import { expect, test } from './pages/fixtures';
import { print } from './pages/printing';
import { ScenarioPage } from './pages/scenario';
import { TvPanel } from './pages/tv';

const RULES = 'House rules: crippled at 6, destroyed at 20, support +3, 2 actions a turn.';

test('house rules are set, played, marked on both screens and printed', async ({ app, battle }) => {
  const panel = new TvPanel(app);
  await battle.chooseTable('Market Day at Tolliver');
  await app.button('House rules').click();
  const figures = { 'Crippled at': 6, 'Destroyed at': 20, 'Support bonus': 3, 'Actions a turn': 2 };
  for (const [name, figure] of Object.entries(figures)) {
    await app.page.getByRole('textbox', { name, exact: true }).fill(`${figure}`);
    await app.press('Tab');
  }
  await app.button('Make this the campaign’s default').click();
  await expect(app.page.getByText('This is the campaign’s default.')).toBeVisible();
  await battle.startWith('ready');
  const tv = await app.openTv();
  await app.press('6', '1');
  await expect(battle.phase).toHaveText('Event');
  await app.press('9', 'C');
  await expect(battle.phase).toHaveText('Action 1 of 2');
  for (const screen of [app.page, tv]) await expect(screen.getByTestId('house-rules')).toHaveText(RULES);

  await app.press('y');
  await expect(battle.phase).toHaveText('Action 2 of 2');
  await expect(tv.getByTestId('tv-turn')).toContainText('Action 2/2');
  await battle.edit('b1', '6 permanent');
  await battle.expectUnit('b1', /crippled/i);
  await panel.choose('Show', 'Briefing');
  await expect(tv.getByTestId('tv-briefing')).toContainText(RULES);
  await panel.close();
  const sheets = await print(app, 'Print the forces');
  expect(sheets.text).toContain(RULES.replaceAll(' ', ''));
  await app.press('?');
  const reference = await print(app, 'Print a one-page reference');
  expect(reference.pages).toHaveLength(1);
  expect(reference.text).toContain('20(houserule;printed:15)');

  await app.crashAndResume();
  await expect(battle.phase).toHaveText('Action 2 of 2');
  await app.press('y');
  await expect(battle.turn).toContainText('Blue · Turn 2');
  await app.press('Control+z');
  await expect(battle.phase).toHaveText('Action 2 of 2');
});

test('lengths are shown and typed in inches, and kept in centimetres', async ({ app, battle }) => {
  const panel = new TvPanel(app);
  await battle.startAsRed();
  const tv = await app.openTv();
  // The square is 16.5 cm away, so the unit goes its whole 13 cm.
  await battle.order('1 A3');
  await expect(battle.panel('move-length')).toHaveText('13.0');
  await app.press('Enter');
  await expect(app.log).toContainText('moved 13 cm');

  await panel.choose('Picture');
  await panel.dialog.getByRole('checkbox', { name: 'Inches' }).check();
  await panel.close();
  await expect(app.log).toContainText('moved 5.1 in');
  await expect(tv.getByTestId('tv-headline')).toContainText('moved 5.1 in');
  for (const screen of [app.page, tv]) await expect(screen.locator('body')).not.toContainText(/\d ?cm/);
  expect((await print(app, 'Print the forces')).text).toContain('Move5.12in');

  await app.crashAndResume();
  await expect(app.log).toContainText('moved 5.1 in');
  await app.page.getByRole('button', { name: 'Home', exact: true }).click();
  const editor = new ScenarioPage(app);
  await editor.edit('Market Day at Tolliver');
  const width = app.page.getByRole('textbox', { name: 'Table width' });
  await expect(width).toHaveValue('23.62');
  await width.fill('36');
  await app.press('Enter');
  await expect.poll(() => editor.saved().table.width).toBe(91.44);
});
