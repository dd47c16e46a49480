import { readFileSync, truncateSync } from 'node:fs';
import { expect, needsTwoDisplays, test as base } from './pages/fixtures';
import { Inspector } from './pages/inspector';
import { LabPage } from './pages/lab';
import { MapsPage, outpostMap, quarteredPng } from './pages/maps';
import { ScenarioPage } from './pages/scenario';
import { TroopsPage } from './pages/troops';
import { TvPanel } from './pages/tv';

const TABLE = 'Market Day at Tolliver';

const test = base.extend<{ inspect: Inspector }>({
  inspect: async ({ app }, use) => {
    const inspector = new Inspector(app);
    await use(inspector);
    expect(inspector.faults).toEqual([]);
  },
});

test.describe.configure({ timeout: 300_000 });

test('every screen for preparing passes axe and fits at 150%', async ({ app, battle, inspect }) => {
  const { page } = app;
  const part = (id: string) => page.getByTestId(id);
  const goTo = (place: string) =>
    page.getByRole('navigation', { name: 'Places' }).getByRole('button', { name: place }).click();
  const dialog = page.getByRole('dialog');

  await test.step('first run and help', async () => {
    await inspect.console('first run', part('home'));
    await inspect.dialog('new campaign', app.button('New campaign'));
    await app.press('?');
    for (const title of ['Manual', 'Battle rules', 'Scuffle rules', 'Keys']) {
      await dialog.getByRole('button', { name: title }).click();
      await inspect.console(`help, ${title}`, dialog);
    }
    await inspect.closeDialog();
  });

  await test.step('troops', async () => {
    const troops = new TroopsPage(app);
    await troops.open();
    await inspect.console('troops', page.getByRole('grid'));
    await app.button('Matchups').click();
    await inspect.console('matchups', dialog.getByRole('cell'));
    await inspect.closeDialog();
    await app.button('Make a copy').click();
    await inspect.console('own troops', app.button('Add a troop'));
    await inspect.dialog('troop figure', app.button('Figure of Void Guard'));
    await inspect.dialog('troop doubles', app.button(/^Pick the doubles effect/));
    await inspect.dialog('troop event', app.button(/^Event of .*: (?!none)/));
    const rows = [
      'Name,Type,Move,vs I,vs V,vs W,Recovery',
      'Levy,I,8,2d6H,2d6L,2d4L,d6',
      'Scouts,I,fast,2d6H,2d6L,2d4L,d6',
    ];
    await troops.previewFile(new MapsPage(app).file('Club.csv', rows.join('\n')));
    await inspect.console('troop import', part('findings-problem'));
    await inspect.closeDialog();
  });

  await test.step('scenarios', async () => {
    const [editor, maps] = [new ScenarioPage(app), new MapsPage(app)];
    await goTo('Scenarios');
    await inspect.console('scenarios', part('scenario-card'));
    await app.button('Edit a copy').first().click();
    await inspect.console('editor, table', editor.board);
    await editor.click([12, 21]);
    await inspect.console('editor, a piece', editor.selection);
    for (const tab of ['Forces', 'Deployment', 'Events', 'Victory', 'Briefing', 'Map image']) {
      await editor.tab(tab);
      await inspect.console(`editor, ${tab}`, page.getByRole('button', { name: tab, pressed: true }));
    }
    await app.press('F9');
    await inspect.console('editor, secrets hidden', page.getByText('Secrets hidden'));
    await app.press('F9');
    for (const [name, content] of [
      ['photo.png', quarteredPng(800, 400)],
      ['outpost.dd2vtt', outpostMap()],
    ] as const) {
      await maps.choose(maps.file(name, content));
      await inspect.console(`map import, ${name}`, maps.size);
      await inspect.closeDialog();
    }
    await editor.done();
    await inspect.console('own scenarios', page.getByRole('list', { name: 'Your scenarios' }));
  });

  await test.step('lab', async () => {
    const lab = new LabPage(app);
    await lab.open(TABLE);
    await inspect.console('lab', lab.scenario);
    await inspect.dialog('lab changes', lab.button('Add a change'));
    await lab.addChange('Cover: 2 less damage');
    await lab.run();
    await inspect.console('lab results', lab.results);
    await inspect.dialog('lab battles', lab.button('Any battle'));
    await lab.button('Blue win').click();
    await inspect.console('lab replay', page.getByRole('slider'));
    await inspect.closeDialog();
  });

  await test.step('the scuffle’s tour', async () => {
    await goTo('Journal');
    await app.button('Learn a scuffle').click();
    await inspect.console('tour, outlook', part('coach'));
    await app.press('e', '3', '3', '3', 'd', '1', '9', '3');
    await inspect.console('tour, outcome', part('coach').filter({ hasText: 'The outcome is yours' }));
    await app.button('Skip the tour').click();
    await app.button('Home').click();
  });

  await test.step('set-up', async () => {
    await battle.chooseTable('Four Winds Crossing');
    await inspect.console('new battle', app.button('Start the battle'));
    await page.getByLabel('Prepare it for later').check();
    await battle.startWith('picked');
    await inspect.console('set-up', part('limits'));
    await app.button(/^Terrain$/).click();
    await inspect.console('set-up terrain', page.getByRole('group', { name: 'Terrain to place' }));
    await app.button('Home').click();
  });

  await test.step('armies', async () => {
    await goTo('Armies');
    await inspect.console('no armies', app.button('Raise two armies'));
    await app.button('Raise two armies').click();
    await page.getByLabel('Damage and losses carry over').check();
    await app.button('Damage: more').first().click();
    await inspect.console('armies', part('army-red'));
    for (const name of ['Recruit', 'Repairs', 'Service record', 'Emblem and colour'])
      await inspect.dialog(name, app.button(name));
    await goTo('Journal');
    await battle.chooseTable('Beacon Hill');
    await battle.startWith('standing');
    await inspect.console('set-up with armies', app.button('Field the army'));
    await app.button('To the dice-off').click();
    await expect(battle.turn).toHaveText('Dice off');
    await app.press('6', '1');
    await battle.rule('The Crimson Dominion wins');
    await inspect.dialog('carry-over', app.button('Review the carry-over'));
    await app.button('Home').click();
  });

  await test.step('a damaged save', async () => {
    await app.close();
    truncateSync(
      app.gameFiles().find((file) => readFileSync(file, 'utf8').includes('Bugblatter')),
      200,
    );
    await app.start();
    await inspect.console('a damaged save', app.page.getByTestId('problem'));
    await app.button('Use the good copy').click();
    await inspect.console('a mended save', app.page.getByTestId('report'));
  });
});

test('every screen of play passes axe, on the TV too, and fits at 150%', async ({ app, battle, scuffle, inspect }) => {
  needsTwoDisplays();
  const { page } = app;
  const part = (id: string) => page.getByTestId(id);
  const panel = new TvPanel(app);
  const tv = await app.openTv();
  const onTv = (id: string) => tv.getByTestId(`tv-${id}`);

  await test.step('battle', async () => {
    await inspect.tv('title', onTv('title'));
    await app.button('Learn a battle').click();
    await inspect.console('tour, dice-off', part('coach'));
    await app.press('6', '1');
    await expect(battle.phase).toHaveText('Event');
    await inspect.console('tour, event', part('question'));
    await app.button('Skip the tour').click();
    await battle.draw('9C');
    await battle.order('9 F7');
    await inspect.console('a bad order', part('order'));
    await app.press('Escape');
    await inspect.console('action', part('hint'));
    await app.press('h');
    await inspect.console('suggestions', page.getByRole('list', { name: 'Suggestions' }).getByRole('button'));
    await app.press('Escape');
    await battle.drag([13, 11], [13, 36]);
    await inspect.console('refusal', app.refusal);
    await app.press('Escape', 'Escape');
    await battle.move([13, 11], [13, 5]);
    await battle.draw('8C');
    await battle.declare([37, 49], [39, 13]);
    await inspect.console('attack', part('attack'));
    await inspect.tv('odds', onTv('odds'));
    await app.press('4', '3');
    await inspect.tv('battle', onTv('roll'));
    await battle.draw('7C');
    await battle.row('r2').click();
    await inspect.tv('profile', onTv('profile').filter({ hasText: 'Lance Teams' }));
    await app.press('x');
    await inspect.console('private hand', part('hand').filter({ hasText: 'Private' }));
    await app.press('x');
    await app.press('Escape');
    await battle.edit('r3', 'red token Put on red');
    await app.press('p');
    await expect(battle.phase).toHaveText('Recovery');
    await app.press('f');
    await inspect.console('recovery, frozen', panel.banner);
    await app.press('f', '1');
  });

  await test.step('the referee’s say', async () => {
    await inspect.dialog('unit editor', battle.row('r3'), 'right');
    await inspect.dialog('turn editor', battle.turn);
    for (const name of ['Computer opponent', 'Secret notes', 'Print the forces'])
      await inspect.dialog(name, app.button(name));
    await battle.click([8, 45], 'right');
    await inspect.console('spot menu', scuffle.dialog);
    await inspect.closeDialog();
    await app.press('n');
    await battle.click([8, 45]);
    await inspect.console('pin', scuffle.dialog);
    await inspect.closeDialog();
    await app.press('F9');
    await inspect.console('secrets hidden', page.getByText('Secrets hidden'));
    await app.button('Simulate from here').click();
    await inspect.console('curtain', part('curtain'));
    await app.press('F9');
    await inspect.console('lab in a battle', app.button(/^Back to the battle/));
    await app.button(/^Back to the battle/).click();
    await app.log.getByText('Dice off').click();
    await inspect.console('looking back', part('past'));
    await app.press('Escape');
  });

  await test.step('TV options', async () => {
    for (const tab of ['Display', 'Picture', 'True scale', 'Show']) {
      await panel.choose(tab);
      await inspect.console(`TV options, ${tab}`, panel.dialog);
    }
    await panel.choose('Briefing');
    await inspect.tv('briefing', onTv('briefing'));
    await panel.choose('Teach a battle');
    await inspect.console('slides', panel.button('Next slide'));
    await inspect.tv('slide', onTv('slide'));
    const letter = { name: 'A letter.png', mimeType: 'image/png', buffer: quarteredPng(800, 400) };
    await panel.dialog.locator('input[type=file]').first().setInputFiles(letter);
    await inspect.console('handouts', panel.button('Show A letter'));
    await inspect.tv('handout', onTv('handout'));
    await panel.choose('True scale', 'Measure with a ruler');
    await inspect.console('calibration', panel.button('Done measuring'));
    await inspect.tv('ruler', onTv('line'));
    await panel.choose('Show', 'The game', 'True scale');
    await panel.type('Diagonal', 40);
    await inspect.console('true scale', panel.button('Pan up'));
    await inspect.tv('true scale', onTv('turn'));
    await panel.choose('Real size');
    await panel.choose('Show', /^Point, ping/);
    await inspect.console('pointing', page.getByRole('dialog', { name: 'Point at the TV' }));
    await inspect.closeDialog();
    await battle.rule('Red wins');
    await inspect.console('battle over', part('result'));
    await inspect.tv('victory', onTv('result'));
    await panel.choose('Show', 'Result');
    await inspect.tv('result', onTv('outcome'));
    await panel.choose('The game', 'Close');
    await scuffle.home();
  });

  await test.step('tape measure', async () => {
    await battle.chooseTable('Beacon Hill');
    await page.getByLabel('Tape measure').check();
    await app.button('Cover: more').click();
    await battle.startWith('ready');
    await app.press('6', '1');
    await battle.draw('9C');
    await inspect.console('tape measure', app.button('Void Guard moved'));
    await app.button('Void Guard moved').first().click();
    await battle.draw('8C');
    await app.press('5', '3');
    await inspect.console('tape measure attack', app.button('Is the target in cover?'));
    await app.press('2', '2');
    await battle.row('r2').click();
    await inspect.console('who is nearby', part('question').filter({ hasText: 'So far' }));
    await inspect.tv('scoreboard', onTv('roll'));
    await scuffle.home();
  });

  await test.step('scuffle', async () => {
    await scuffle.startExample();
    await inspect.console('outlook', part('outlook'));
    await app.press('t', '3');
    await inspect.console('rolling', part('rolling'));
    await app.press(...'15264');
    await inspect.console('hero’s turn', scuffle.up);
    await app.press(...'92');
    await inspect.console('outcome', scuffle.outcome);
    await inspect.tv('scuffle', onTv('attempt'));
    await app.button('Let them choose').click();
    await inspect.tv('offer', onTv('offer'));
    await app.press('1', 'Enter', ...'153', 'Enter', 'b');
    await inspect.console('trading blows', scuffle.up.filter({ hasText: 'Jimmy' }));
    for (const name of ['Sandy', 'Ravenous Bugblatter Beast', 'Low oxygen'])
      await inspect.dialog(`edit ${name}`, scuffle.card(name).getByRole('button', { name, exact: true }));
    for (const name of ['Add an opponent', 'Add a threat', 'Add a hero', 'Backdrop and markers'])
      await inspect.dialog(name, app.button(name));
    await app.button('Backdrop and markers').click();
    await app.button('Markers on a board').click();
    await inspect.closeDialog();
    await inspect.console('markers', page.locator('[data-board]'));
    await inspect.tv('markers', tv.locator('[data-board]'));
    await app.press('Escape');
    await app.button('End the scuffle').click();
    await app.button('The crew got away').click();
    await inspect.console('scuffle recap', part('recap'));
    await inspect.tv('ending', onTv('ending'));
    await scuffle.home();
  });

  await test.step('campaign', async () => {
    await inspect.console('journal', part('journal'));
    await inspect.dialog('campaigns', page.getByTitle('Switch, rename'));
    for (const name of ['Note, name and report', 'The ladder', 'New mission'])
      await inspect.dialog(name, app.button(name));
    await app.button('Restore points').click();
    await inspect.console('restore points', app.button(/^Restore$/));
    await inspect.closeDialog();
    await app.button('Take the example’s crew').click();
    await inspect.console('journal with a crew', scuffle.card('Sandy'));
    await app.button('Recap on the TV').click();
    await inspect.tv('recap', onTv('recap'));
    await app.button('New scuffle').click();
    await app.button('Add Dock Rat').click();
    await inspect.console('new scuffle', scuffle.card('Dock Rat'));
    await scuffle.home();
    await app.button('Roll a check').click();
    await scuffle.card('Sandy').getByRole('button', { name: 'Sandy', exact: true }).click();
    await inspect.console('single check', scuffle.up);
    await app.press('3', '2');
    await inspect.tv('single check', onTv('attempt'));
  });
});
