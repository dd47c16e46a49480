import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './pages/app';
import { expect, test } from './pages/fixtures';
import { LabPage } from './pages/lab';
import { MapsPage } from './pages/maps';
import { ScenarioPage } from './pages/scenario';
import { TroopsPage } from './pages/troops';

const exact = (app: App, name: string) => app.page.getByRole('button', { name, exact: true });
const goalsOf = (app: App, side: string) => app.page.getByRole('region', { name: `How ${side} wins` });
const problems = (app: App) => app.page.getByTestId('problem');
const notice = (app: App) => app.page.getByTestId('campaign-notice');

async function startBlank(app: App, name: string) {
  await app.button(/^(Done|Scenarios)$/).click();
  await app.button('New scenario').click();
  const editor = new ScenarioPage(app);
  await editor.rename(name);
  return editor;
}

async function savedScenarios(app: App) {
  await app.saved();
  const folder = join(app.folder, 'library', 'scenarios');
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return files.map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).item.rules);
}

test('both published scenarios can be built from a blank one', async ({ app }) => {
  const { page } = app;
  await app.button('Scenarios').click();
  const { offers } = await page.evaluate(
    async () => (await window.referee.request('scenario.list', {}).then(JSON.parse)).value,
  );
  const [pitched, breakthrough] = ['Beacon Hill', 'The Cinder Pass'].map(
    (table) => offers.find(({ name }) => name === table).rules,
  );

  let editor = await startBlank(app, 'Pitched Battle');
  await editor.tab('Briefing');
  await page.getByLabel('Briefing for the players').fill(pitched.briefing);
  await editor.tab('Events');
  await app.button('Add a card event').click();
  await editor.fill('Name of the event', 'Battle Fatigue');
  await app.button(/^walkers?$/i).click();
  await editor.tab('Victory');
  for (const side of ['Red', 'Blue']) await goalsOf(app, side).getByLabel('Objectives count as kills').check();
  await expect(problems(app)).toContainText('There is no objective');
  await expect.poll(() => savedScenarios(app)).toEqual([pitched]);

  editor = await startBlank(app, 'Breakthrough!');
  await editor.tab('Forces');
  await app.button('Red first').click();
  await app.button('Blue’s force').click();
  await editor.fill('Units', '4');
  await editor.fill('Walkers', '0');
  await editor.tab('Briefing');
  await page.getByLabel('Briefing for the players').fill(breakthrough.briefing);
  await editor.tab('Events');
  await app.button('Add a card event').click();
  await editor.fill('Name of the event', 'Iron Will');
  await app.button('All spades').click();
  await app.button('All hearts').click();
  await page.getByLabel('What happens').selectOption('Repair');
  await page.getByLabel('To whom').selectOption('A Blue unit');
  await editor.tab('Victory');
  await goalsOf(app, 'Red').getByRole('button', { name: 'A number' }).click();
  await goalsOf(app, 'Blue').getByRole('button', { name: 'Remove: Destroy' }).click();
  await goalsOf(app, 'Blue').getByRole('button', { name: 'Add: Leave' }).click();
  await expect(problems(app)).toContainText('This battle can end in a draw');
  await expect.poll(() => savedScenarios(app)).toContainEqual(breakthrough);
});

const ROSTER = `Name;Type;Move;Base;vs I;vs V;vs W;Recovery
Moon Militia;Infantry;12,5 cm;4 × 2;2D6 H;2D6 L;2D4 L;d6
Crater Buggy;Vehicle;30;3;2D6 A;2D6 H;2D4 L;d8
`;

test('a roster and a map are imported, and a scenario is built on them and played to victory', async ({
  app,
  battle,
}) => {
  const { page } = app;
  const maps = new MapsPage(app);
  const tv = await app.openTv();
  await new TroopsPage(app).importRoster(maps.file('Moon Levy.csv', ROSTER));
  const editor = await startBlank(app, 'The Outpost');
  await maps.importOutpost();

  await test.step('an objective, fixed forces, a briefing and the ways to win', async () => {
    await editor.tab('Terrain');
    await editor.stamp('Town', [42, 30]);
    await editor.set('Objective');

    await editor.tab('Forces');
    await page.getByRole('combobox', { name: 'Roster' }).selectOption('Moon Levy');
    await app.button('Fixed force').click();
    await app.button('Add Crater Buggy').click();
    await expect(page.getByTestId('ready-unit')).toHaveText(/Crater Buggy/);
    await app.button('Blue’s force').click();
    await app.button('Add Moon Militia').click();
    await problems(app).getByRole('button', { name: 'Make it a fixed force' }).click();
    await expect(exact(app, 'Fixed force')).toHaveAttribute('aria-pressed', 'true');
    await app.button('Red first').click();

    await editor.tab('Briefing');
    await page.getByLabel('Secret notes').fill('The mayor is a robot.');
    await editor.tab('Victory');
    await goalsOf(app, 'Red').getByRole('button', { name: 'Remove: Destroy' }).click();
    await goalsOf(app, 'Red').getByRole('button', { name: 'Add: Hold' }).click();
    await editor.fill('Last turn', '2');
    await expect(page.getByTestId('readiness')).toContainText('Both sides can win, by turn 2');
    await expect(problems(app)).toHaveCount(0);
    await expect(tv.locator('body')).not.toContainText('Outpost');
    await expect(tv.locator('[data-board]')).toHaveCount(0);
  });

  await test.step('Red drives into the town and holds it until the limit', async () => {
    await editor.done();
    await battle.startWith('ready');
    await expect(battle.turn).toHaveText(/Red · Turn 1 of 2/);
    await expect(tv.getByTestId('tv-turn')).toContainText('Turn 1 of 2');
    await battle.draw('9C');
    await battle.move([30, 7.5], [42, 30]);
    await expect(battle.panel('last-turn')).toContainText('Blue’s last turn');
    await expect(battle.panel('result')).toHaveCount(0);
    await battle.draw('8C');
    await app.press('p');
    await expect(battle.panel('result')).toContainText('Red wins');
    await expect(tv.getByTestId('tv-result')).toContainText('1 objective held after turn 2');
    await expect(tv.locator('body')).not.toContainText('mayor');
  });
});

test('a scenario is duplicated, discarded, brought back, exported and imported', async ({ app }) => {
  const name = '<b>Raid</b> 🚀 "שלום"';
  const own = app.page.getByRole('list', { name: 'Your scenarios' }).getByTestId('scenario-card');
  const editor = await startBlank(app, name);
  await editor.done();
  await editor.chosen.getByRole('button', { name: 'Duplicate' }).dblclick();
  await expect(own).toHaveCount(2);
  await expect(editor.chosen).toContainText(`${name} (copy)`);
  await editor.chosen.getByRole('button', { name: 'Discard' }).dblclick();
  await expect(own).toHaveCount(1);
  await app.button('Bring back').click();
  await expect(own).toHaveCount(2);

  const [file, junk] = [join(app.folder, 'brig.sorscenario'), join(app.folder, 'junk.sorscenario')];
  await app.electron.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, file);
  await editor.use('Breakout from the Brig', 'Export');
  await expect(notice(app)).toContainText('brig.sorscenario');
  await app.button('Import a scenario').click();
  await expect(notice(app)).toContainText('Imported “Breakout from the Brig”.');

  writeFileSync(junk, readFileSync(file).subarray(0, 300));
  const session = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [junk, file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 500, data });
  await expect(notice(app)).toContainText('Imported “Breakout from the Brig 2”.');
  await expect(notice(app)).toContainText('junk.sorscenario was not imported');
  await expect(own).toHaveCount(4);

  await editor.card(name).getByRole('button').click();
  await expect(exact(app, `The battlefield ${name}`)).toHaveAttribute('aria-pressed', 'true');
  await app.press('Enter');
  await expect(app.page.getByTestId('turn')).toHaveText('Set-up');
  await expect(app.button('Home')).toContainText(name);
});

test('undo reaches back past a map, the lab, the list and a crash', async ({ app }) => {
  const editor = await startBlank(app, 'The Outpost');
  await editor.stamp('Town', [42, 30]);
  await app.saved();
  const built = editor.saved();
  await app.button('Clear the table').click();
  await new MapsPage(app).importOutpost();
  await app.button('Test balance').click();
  await app.button('Edit this scenario').click();
  await app.saved();
  await app.kill();
  await app.start();
  await editor.edit('The Outpost');
  await expect(exact(app, 'Undo')).toHaveAttribute('title', 'Undo: Change the map image (Ctrl+Z)');
  await app.press('Control+z', 'Control+z');
  await expect.poll(() => editor.saved()).toEqual(built);
  await expect(app.button('Clear the table')).toBeEnabled();
});

test('a scenario knows its roster, its ready units follow a rename, and the lab says what it leaves out', async ({
  app,
  battle,
}) => {
  const [troops, lab] = [new TroopsPage(app), new LabPage(app)];
  const fileOf = (name: string) => new MapsPage(app).file(name, ROSTER);
  const rosterChoice = () => app.page.getByRole('combobox', { name: 'Roster' });
  await troops.importRoster(fileOf('Twin.csv'));
  await app.button('Scenarios').click();
  await troops.importRoster(fileOf('Levy.csv'));
  const editor = await startBlank(app, 'Muster');
  const reopen = async () => {
    await editor.edit('Muster');
    await editor.tab('Forces');
  };
  await editor.tab('Forces');
  await rosterChoice().selectOption('Levy');
  await app.button('Fixed force').click();

  await test.step('a fixed force of no units is not simulated', async () => {
    await app.button('Test balance').click();
    await expect(app.page.getByRole('alert')).toContainText('Red has a fixed force of no units.');
    await expect(lab.button(/^Run/)).toBeDisabled();
    await reopen();
    await app.button('Add Crater Buggy').click();
    await expect(app.page.getByTestId('ready-unit')).toHaveText(/Crater Buggy/);
  });

  await test.step('the copy now equals the other roster, and is still taken from its own', async () => {
    await editor.done();
    await troops.open();
    await app.page.getByRole('button', { name: /^Levy/ }).click();
    await troops.cell('Name', 'Crater Buggy').fill('Dune Buggy');
    await app.press('Enter');
    await troops.cell('Doubles', 'Dune Buggy').fill('It honks');
    await app.press('Enter');
    await app.saved();
    await app.kill();
    await app.start();
    await reopen();
    await expect(rosterChoice().locator(':checked')).toHaveText('Levy');
    await app.button('Take it afresh').click();
    await expect(app.page.getByTestId('ready-unit')).toHaveText(/Dune Buggy/);
    await expect(problems(app)).toHaveCount(0);
  });

  await test.step('another roster leaves the ready unit its troop', async () => {
    await rosterChoice().selectOption('Twin');
    await expect(app.page.getByText('kept for the ready units: Dune Buggy')).toBeVisible();
    await expect(problems(app)).toHaveCount(0);
  });

  await test.step('the lab names the effect that it leaves out', async () => {
    await app.button('Test balance').click();
    await lab.start();
    await expect(app.page.getByTestId('lab-assumptions')).toHaveText(
      'Left out, because the referee resolves it by hand: the doubles of Dune Buggy. The computer picks units for Blue anew in each battle.',
    );
    await reopen();
  });

  await test.step('only a side with ready units is offered a ready-made army', async () => {
    await editor.done();
    await battle.startWith('picked');
    await expect(app.button('Ready-made army')).toBeVisible();
    await app.button('Blue’s force').click();
    await expect(app.button('Ready-made army')).toBeHidden();
  });
});
