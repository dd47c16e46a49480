import { expect, test } from './pages/fixtures';
import { ScenarioPage } from './pages/scenario';

test('a battle with mines, a barrage and a secret charge is played to its end', async ({ app, battle }) => {
  const { page } = app;
  await battle.start('The Glass Road');
  const tv = await app.openTv();
  const bulletin = tv.getByTestId('tv-bulletin');
  const due = battle.panel('rules-due');
  const cards = ['2', '3', '4', '5', '6', '8', '9'].flatMap((rank) => [`${rank}H`, `${rank}D`]);
  const begin = () => battle.draw(cards.shift());
  const idle = async () => {
    await begin();
    await app.press('p');
  };
  await expect(due).toContainText('Turn 7, in 6 turns: First barrage');

  await test.step('a known minefield stops play for its die, which a restart and undo both keep', async () => {
    await begin();
    await battle.place([15, 62], [15, 44]);
    await battle.drag([15, 44], [15, 39]);
    await expect(battle.panel('rule-under-way')).toContainText('When a unit enters Minefield');
    await app.press('5');
    await expect(bulletin).toContainText('Colony Rifles took 5 temporary damage');
    await app.press('Control+z');
    await expect(bulletin).toHaveCount(0);
    await app.press('3');
    await battle.expectUnit('b3', '3 damage (0 permanent, 3 temporary), yellow token, red token');
    await app.press('6');
    await idle();
  });

  await test.step('a secret charge is nowhere on the TV or behind F9 until it goes off', async () => {
    await begin();
    await battle.place([33, 63], [33, 27]);
    await battle.drag([33, 27], [33, 18]);
    await expect(battle.panel('rule-under-way')).toContainText('Buried charges');
    await app.press('F9');
    await expect(battle.panel('rule-under-way')).toHaveCount(0);
    await expect(page.locator('body')).not.toContainText('Buried');
    await expect(tv.locator('body')).not.toContainText(/Buried|erupts/);
    await app.press('F9');
    await battle.panel('rule-under-way').waitFor();
    await app.press('4');
    await expect(bulletin).toContainText('The road erupts!');
    await battle.expectUnit('b1', '4 damage (4 permanent, 0 temporary), yellow token');
  });

  await test.step('the referee brings the barrage forward, and rolls in secret', async () => {
    await battle.place([49, 64], [30, 38]);
    await due.getByRole('button', { name: 'All rules' }).click();
    await page.getByTestId('rule').filter({ hasText: 'First barrage' }).getByRole('button', { name: 'Edit' }).click();
    await page.getByRole('textbox', { name: 'Turn' }).fill('5');
    await app.press('Enter');
    await app.button('Save the rule').click();
    await page.getByTestId('rule').filter({ hasText: 'Second barrage' }).getByRole('button', { name: 'Skip' }).click();
    await expect(app.lastLine).toContainText('The rule Second barrage was skipped.');
    await app.press('Escape');
    await expect(due).toContainText('Next turn: First barrage');
    await due.getByRole('button', { name: 'Dice tray' }).click();
    await page.getByLabel('What to roll').fill('2d6+1');
    await app.button('In secret').click();
    await expect(app.lastLine).toContainText('The referee rolled, in secret, 2d6+1');
    await expect(tv.locator('body')).not.toContainText('2d6+1');
    await app.press('Escape');
    await idle();
    await expect(battle.panel('rule-under-way')).toContainText('First barrage');
    await app.press('7');
    await expect(bulletin).toContainText('Incoming!');
    await battle.expectUnit('b5', '7 damage (0 permanent, 7 temporary)');
  });

  await test.step('an area is drawn and moved in play', async () => {
    const drawn = () => app.savedGame().entries.at(-1).command.area;
    await due.getByRole('button', { name: 'All rules' }).click();
    await app.button('Draw or reshape an area').click();
    await page.getByLabel('Name of the new area').fill('Gas');
    for (const corner of [
      [4, 20],
      [12, 20],
      [8, 28],
      [4, 20],
    ])
      await battle.click(corner);
    await expect(app.lastLine).toContainText('The area Gas was marked.');
    await battle.drag([8, 23], [10, 23]);
    await expect(app.lastLine).toContainText('The area Gas was changed.');
    await app.saved();
    expect(drawn()).toMatchObject({
      outline: [
        [6, 20],
        [14, 20],
        [10, 28],
      ],
      knownTo: [],
    });
    await app.press('Escape', 'Escape');
    await expect(battle.panel('area-panel')).toHaveCount(0);
  });

  await test.step('two units get off the north edge', async () => {
    await begin();
    await battle.place([25, 64], [41, 8]);
    await battle.move([41, 8], [41, -3]);
    await app.press('8');
    await idle();
    await begin();
    await battle.place([41, 63], [41, 8]);
    await battle.drag([41, 8], [41, -3]);
    await expect(app.lastLine).toContainText('Blue wins');
    await expect(battle.turn).toHaveText('Battle over');
  });
});

test('rules are made in the editor with a click and an outline, and bring on their reserves', async ({
  app,
  battle,
}) => {
  const { page } = app;
  const editor = new ScenarioPage(app);
  const sentences = page.getByTestId('rule-sentence');
  await editor.edit('Relief of Fort Meridian');
  await editor.tab('Rules');
  await app.button(/^Minefield$/).click();
  await editor.click([30, 26], [38, 26], [38, 34], [30, 34], [30, 26]);
  await page.getByLabel('Of which side').selectOption('Red');
  await page.getByLabel('Only once').check();
  await editor.fill('Name of the area', 'Wire');
  await expect(sentences.last()).toHaveText(/^When a Red unit enters Wire: .* reveal Wire, once\.$/);

  await app.button(/^Reinforcements$/).click();
  await editor.click([4, 43], [16, 43], [16, 52], [4, 52], [4, 43]);
  await editor.fill('Turn', '2');
  await expect(page.getByTestId('group').first()).toContainText('Comet Jumpers');
  await expect(page.getByTestId('readiness')).toContainText('4 rules, 1 area and 2 groups of reserves');
  await app.button('Remove Wire').click();
  await expect(page.getByTestId('readiness')).toContainText('No area or piece of terrain is called “Wire”.');
  await app.press('Control+z');
  await expect(page.getByTestId('area')).toHaveCount(1);

  await app.button('Home').click();
  await app.button('New battle').click();
  await app.button(/Relief of Fort Meridian.*copy|Copy of Relief/i).click();
  await battle.startWith('ready');
  const tv = await app.openTv();
  await expect(tv.getByTestId('tv-force-blue')).toContainText('In reserve');
  await expect(tv.getByTestId('tv-force-red')).not.toContainText('Comet Jumpers');
  await battle.draw('9C');
  await app.press('p');
  await expect(tv.getByTestId('tv-bulletin')).toContainText('Reinforcements arrive!');
  await expect(tv.getByTestId('tv-force-red')).toContainText('Comet Jumpers');
});
