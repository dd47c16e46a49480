import { expect, test } from './pages/fixtures';
import { delayReplies } from './pages/late-replies';
import { TroopsPage } from './pages/troops';
import { TvPanel } from './pages/tv';

/** Long enough for a test to click or type again before the reply. */
const DELAY_MS = 300;

test('two supporters that are clicked before the reply both count', async ({ app, battle }) => {
  await battle.chooseTable('Market Day at Tolliver');
  await app.page.getByLabel('Tape measure').check();
  await battle.startWith('ready');
  await app.press('1', '6');
  await battle.draw('8C');
  await app.press('1', '3');
  await battle.panel('attack').waitFor();
  const rows = await Promise.all(['b2', 'b4'].map((id) => battle.row(id).elementHandle()));
  await app.page.evaluate((rows) => rows.forEach((row: HTMLElement) => row.click()), rows);
  await expect(battle.panel('attack')).toContainText('2 supporters');
});

test('a battle that is left before the reply keeps its step, and raises no error', async ({ app, battle }) => {
  await battle.chooseTable('Beacon Hill');
  await battle.startWith('picked');
  const buttons = await Promise.all(['Add Void Guard', 'Home'].map((name) => app.button(name).elementHandle()));
  await app.page.evaluate((buttons) => buttons.forEach((button: HTMLElement) => button.click()), buttons);
  await app.page.getByTestId('home').waitFor();
  await app.saved();
  expect(app.errors).toEqual([]);
  await app.press('Enter');
  await expect(app.lastLine).toContainText('Void Guard joined');
});

test('each press turns a slide', async ({ app }) => {
  const tv = await app.openTv();
  await delayReplies(app.electron, DELAY_MS);
  await new TvPanel(app).choose('Show', 'Teach a battle');
  await app.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(tv.getByTestId('tv-slide')).toContainText('4 of 6');
});

test('a troop that is removed straight after an undo does not cancel the undo', async ({ app }) => {
  const troops = new TroopsPage(app);
  await troops.open();
  await app.button('Make a copy').click();
  await expect(app.page.getByRole('grid')).toHaveAttribute('aria-readonly', 'false');
  const [first, ...others] = await troops.names();
  await troops.cell('Name', first).click();
  await delayReplies(app.electron, DELAY_MS);
  await app.press('Control+Delete', 'Control+z', 'Control+Delete');
  await app.keysDone();
  expect(await troops.names()).toEqual(others);
});

test('an opponent that is typed as a scuffle of the plan opens is kept', async ({ app, scuffle }) => {
  await app.button('New campaign').click();
  await scuffle.type('Name of the new campaign', 'Shields');
  await app.button('Plan').click();
  await app.button('A star field').click();
  await app.button('Add a place').click();
  await delayReplies(app.electron, DELAY_MS);
  await app.button('A new scuffle').click();
  await scuffle.addOpponent('Sentry', 2, 1);
  await app.button('Back to the plan').click();
  await expect(app.page.getByTestId('place-game')).toContainText('Sentry');
});

test('a key that waits behind Escape finds the popover closed', async ({ app, battle }) => {
  await battle.start('The Cinder Pass');
  await app.button('Notes').click();
  await app.page.getByRole('dialog').getByLabel('Only you see this').fill('The mayor is a robot');
  await delayReplies(app.electron, DELAY_MS);
  await app.press('Escape', '9', 'C');
  await expect(battle.phase).toHaveText('Action');
});
