import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { duel } from '../electron/lab/testing/duel';
import { expect, test } from './pages/fixtures';
import { Inspector } from './pages/inspector';
import { LabPage } from './pages/lab';

const TABLE = 'Market Day at Tolliver';
const COVER = 'Cover: 2 less damage';

test('a table is simulated with a change, watched, exported and changed', async ({ app }) => {
  const lab = new LabPage(app);
  await lab.open(TABLE);
  await lab.addChange(COVER);
  await lab.run();
  const { red, draw, blue } = await lab.counts();
  expect(red + draw + blue).toBe(200);
  await expect(lab.plot('Verdict')).toContainText('200 battles · Quick played both sides');
  await expect(app.page.getByTestId('lab-range')).toContainText(/from \d+% to \d+% over 9 set-ups/);
  await expect(lab.plot('Units').getByRole('row')).toHaveCount(13);

  await lab.button('Blue win').click();
  const replay = app.page.getByRole('dialog', { name: /Blue win in \d+ turns/ });
  await replay.getByRole('slider').waitFor();
  await app.press('End');
  await expect(replay.locator('[aria-current=true]')).toContainText(/Blue w(ins|on)/);
  await app.press('Escape');

  const file = join(app.folder, 'figures.csv');
  await app.electron.evaluate(
    ({ dialog }, filePath) => (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
    file,
  );
  await lab.button('Export CSV').click();
  await expect(app.page.getByRole('status')).toContainText(file);
  expect(readFileSync(file, 'utf8')).toContain(`${TABLE},As it stands,quick,quick,1,Red wins,,${red},200,`);

  await lab.button(`Apply: ${COVER}`).dblclick();
  await expect(lab.scenario.getByRole('option', { name: `${TABLE}, changed` })).toHaveCount(1);
  await expect(lab.button('Home')).toContainText(`${TABLE}, changed`);
  await app.press('Control+z');
  await expect(lab.scenario).toHaveValue(TABLE);
  await expect(lab.scenario).not.toContainText('changed');

  await lab.button(`Apply: ${COVER}`).click();
  await lab.button('Edit this scenario').click();
  await expect(app.page.getByLabel('Scenario name')).toHaveValue(`${TABLE}, changed`);
  await lab.button('Test balance').click();
  await expect(lab.button('Edit this scenario')).toBeVisible();
  await expect(lab.button(/^Undo/)).toBeVisible();
  await lab.button('Scenarios').click();
  await app.page.getByLabel('Red’s player').fill('Ann');
  await app.press('Enter');
  await expect(app.page.getByTestId('turn')).toBeVisible();
  await expect(lab.button('Home')).toContainText(`${TABLE}, changed`);
  await expect(app.page.getByLabel('Red’s player')).toHaveValue('Ann');

  await lab.button('Simulate from here').click();
  await expect(lab.button(/^Run/)).toBeEnabled();
  await expect(lab.button(/^Undo/)).toHaveCount(0);
});

test('the open battle is simulated in the background while play goes on, unseen by the TV', async ({ app, battle }) => {
  const lab = new LabPage(app);
  await battle.startAsRed(TABLE);
  const tv = await app.openTv();
  await expect(tv.getByTestId('tv-force-red')).toContainText('Colony Rifles');
  const shown = await tv.locator('body').textContent();

  await lab.button('Simulate from here').click();
  await lab.addChange(COVER);
  await lab.button('10,000').click();
  await lab.button(/^Run/).dblclick();
  await lab.button('Any battle').click();
  await lab.button(/^Battle 1\s/).click();
  await app.page.getByRole('slider').waitFor();
  await app.press('End');
  await expect(app.page.getByRole('slider')).not.toHaveValue('0');
  expect(await tv.locator('body').textContent()).toBe(shown);
  await app.press('Escape');
  await lab.button(/^Back to the battle/).click();

  await expect(battle.turn).toContainText('Red · Turn 1');
  await app.press('p');
  await expect(battle.turn).toContainText('Blue · Turn 2');
  await lab.button('Simulate from here').click();
  await expect(lab.results).toHaveAttribute('data-state', 'running');
  await expect(lab.plot('Verdict')).toContainText('from before the latest change');
  await lab.button('Cancel').click();
  await expect(lab.plot('Verdict')).toContainText('then cancelled');

  await lab.button(`Apply: ${COVER}`).click();
  await expect(app.page.getByRole('status')).toContainText('Applied to the battle');
  await app.press('Escape');
  await expect(app.lastLine).toContainText(/Referee.*cover/i);
  expect(app.gameFiles()).toHaveLength(1);
});

test('a lopsided scenario is balanced, after a search that was stopped', async ({ app }) => {
  const lab = new LabPage(app);
  await app.page.evaluate((scenario) => window.referee.request('scenario.save', { id: 'duel', scenario }), duel());
  await lab.open('Duel');
  const [card, balance] = [lab.plot('Balance'), lab.button('Balance it for me')];
  await balance.click();
  await lab.button('Stop').click();
  await expect(card).toContainText('Stopped early');
  await expect(lab.results).toHaveAttribute('data-state', 'cancelled');

  await balance.click();
  await expect(card).toContainText(/ways? to a fair fight/, { timeout: 60_000 });
  await expect(card.getByRole('listitem')).toHaveText([
    /As it stands\s*Red is far stronger/,
    /Dice off for the first turn\s*A fair fight.*: \d+% \(\d+–\d+%\)/,
    /Apply/,
    /Apply/,
  ]);
  await lab.button(/^Blue gains Duellists/).click();
  const units = lab.plot('Units').getByRole('rowheader');
  await expect(units).toHaveText([/Duellists/, /Duellists\s*×2/]);
  await lab.button('Units').click();
  await expect(units).toHaveCount(3);
  const inspect = new Inspector(app);
  await inspect.console('lab offers', card);
  expect(inspect.faults).toEqual([]);

  await lab.button('Apply: Dice off for the first turn').click();
  await lab.button(/^Undo/).click();
  await expect(card).toContainText('Current');
  await expect(card).not.toContainText('from before the latest change');
  await lab.button('Apply: Dice off for the first turn').click();
  await expect(app.page.getByRole('status')).toContainText('Applied to “Duel”');
  await balance.click();
  await expect(card).toContainText('It is fair as it stands', { timeout: 60_000 });
});

test('a change to a battle of the plan is undone, and made again for the night', async ({ app }) => {
  const lab = new LabPage(app);
  const change = 'End after turn 30';
  await app.button('Run this campaign').click();
  await app.page.getByTestId('next').waitFor();
  await lab.tryBriefly('The Turnip Fields', change);

  await lab.button(`Apply: ${change}`).click();
  await expect(app.page.getByRole('status')).toContainText('Applied to “The Turnip Fields” in the plan');
  await expect(lab.plot('Verdict')).toContainText('from before the latest change');
  await app.press('Control+z');
  await expect(lab.plot('Verdict')).not.toContainText('from before the latest change');

  await lab.button(`Apply: ${change}`).click();
  await lab.button(/^Undo/).waitFor();
  await lab.button('Home').click();
  await app.button('Play The Turnip Fields').click();
  await app.log.waitFor();
  await app.saved();
  expect(app.savedGame().start.rules.turnLimit).toBe(30);
});

test('the Troops screen has a matchup table', async ({ app }) => {
  const lab = new LabPage(app);
  await lab.button('Troops').click();
  await lab.button('Matchups').click();
  await app.page.getByLabel('Find attackers').fill('colony');
  await app.page.getByLabel('Find targets').fill('colony');
  const cells = app.page.getByRole('dialog').getByRole('cell');
  // 2d6A, and then with a supporter's 2.
  await expect(cells).toHaveText([/turns\s*7\.0 damage/]);
  await lab.button('Supporters: more').click();
  await expect(cells).toHaveText([/turns\s*9\.0 damage/]);
});
