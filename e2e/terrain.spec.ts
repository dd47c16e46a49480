import { expect, test } from './pages/fixtures';
import { ScenarioPage } from './pages/scenario';

test('terrain is drawn and reshaped by mouse and keys, a gesture at a time, and saved as it goes', async ({ app }) => {
  const editor = new ScenarioPage(app);
  const onDisk = (read: (scenario) => unknown) => expect.poll(() => read(editor.saved()));
  const outline = () => onDisk(({ table }) => table.terrain[0]?.outline.join(' '));
  await editor.startBlank();

  await editor.fill('Table width', '400');
  await expect(app.page.getByText('Table width must be from 20 to 360 cm.')).toBeVisible();
  await editor.fill('Table width', '70');

  await app.press('p');
  await editor.click([10, 20], [20, 20], [20, 30], [10, 30], [10, 20]);
  await outline().toBe('10,20 20,20 20,30 10,30');
  await editor.drag([15, 25], [20, 27]);
  await outline().toBe('15,22 25,22 25,32 15,32');
  await editor.drag([20, 32], [20, 38]);
  await outline().toBe('15,22 25,22 25,32 20,38 15,32');
  await app.press('Delete');
  await outline().toBe('15,22 25,22 25,32 15,32');
  for (let repeat = 0; repeat < 3; repeat++) await app.page.keyboard.down('ArrowLeft');
  await app.page.keyboard.up('ArrowLeft');
  await outline().toBe('12,22 22,22 22,32 12,32');
  await app.press('Control+z', 'Control+z', 'Control+z');
  await outline().toBe('15,22 25,22 25,32 15,32');

  await editor.set('Solid');
  await expect(editor.selection).toContainText('It stops any line of sight that touches it.');
  await app.page.getByLabel('Secret note').fill('A courier hides here');
  await editor.fill('Name of this piece', 'Thicket <b>');
  await onDisk(({ pins }) => pins).toMatchObject([{ text: 'A courier hides here', at: [20, 27] }]);
  await onDisk(({ table }) => table.terrain).toMatchObject([{ name: 'Thicket <b>', sight: 'solid' }]);
  await expect(app.page.getByTestId('note-sign')).toBeVisible();
  expect(JSON.stringify(editor.saved().table)).not.toContain('courier');

  await app.press('w');
  await editor.click([40, 25], [60, 25], [60, 25]);
  await app.press('d');
  await editor.drag([46, 25.2], [52, 24.8]);
  await onDisk(({ table }) => table.walls.map(({ points, door }) => `${points.join(' ')} ${door}`)).toEqual([
    '46,25 52,25 closed',
    '40,25 46,25 null',
    '52,25 60,25 null',
  ]);

  await app.press('p');
  await editor.click([40, 32], [50, 42], [50, 32], [40, 42]);
  await app.press('Enter');
  await editor.tab('Events');
  await expect(editor.selection).toBeHidden();
  await expect(app.page.getByTestId('readiness')).toContainText('An outline crosses itself');
  await app.button('Show me').first().click();
  await expect(editor.selection.getByLabel('Name of this piece')).toHaveValue('Wood');

  await editor.tab('Deployment');
  await editor.drag([5, 15], [5, 10]);
  await app.page.getByRole('group', { name: 'Blue may leave by' }).getByRole('button', { name: 'East' }).click();
  await onDisk(({ rules: { sides } }) => [sides.red.zone.depth, sides.blue.exits]).toEqual([10, ['east']]);
});

test('the players place Breakthrough!’s terrain in turn, as the TV tells them', async ({ app, battle }) => {
  const tools = new ScenarioPage(app);
  const placing = () => app.page.getByTestId('placing');
  await battle.chooseTable('The Cinder Pass');
  await battle.startWith('picked');
  await app.button('Ready-made army').click();
  await app.button('Blue’s force').click();
  await app.button('Ready-made army').click();
  await expect(battle.row('b1')).toBeVisible();
  const tv = await app.openTv();

  await app.button(/^Terrain$/).click();
  await app.button('Clear the table').click();
  await app.button('3 pieces').click();
  await expect(tv.getByText('places terrain: 1 of 3')).toBeVisible();
  await app.button(/^Town/).hover();
  await app.page.mouse.down();
  await tools.pointAt([15, 30]);
  await app.page.mouse.up();
  await expect(app.lastLine).toContainText('Red placed a town.');
  await tools.stamp('Hill', [45, 30]);
  await expect(placing()).toContainText('Blue places piece 3 of 3');
  await app.saved();
  const [x, y] = app.savedGame().start.readyForces.red[0].at;
  await tools.stamp('Rock', [x, y]);
  await expect(app.lastLine).toContainText('Blue placed a rock.');

  await tools.stamp('Wood', [30, 30]);
  await expect(app.refusal).toContainText('The players agreed on 3 pieces');
  await app.press('Escape');
  await app.button('On to the forces').click();
  await app.button(/^Begin/).click();
  await expect(app.refusal).toContainText('On the rock');

  await app.press('Control+z');
  await expect(tv.getByText('places terrain: 3 of 3')).toBeVisible();
  await app.crashAndResume();
  await expect(placing()).toContainText('Blue places piece 3 of 3');
  await tools.stamp('Rubble', [30, 30]);
  await app.button('On to the forces').click();
  await app.button(/^Begin/).click();
  await expect(battle.phase).toHaveText('Event');
});

test('scattered terrain has a number, which brings the same layout back', async ({ app }) => {
  const editor = new ScenarioPage(app);
  const layout = () => JSON.stringify(editor.saved().table.terrain.map(({ outline }) => outline));
  const number = app.page.getByLabel('Layout number');
  await editor.startBlank();
  await app.button('Scatter terrain for me').click();
  await expect(number).toHaveValue(/^\d+$/);
  await expect.poll(layout).not.toBe('[]');
  const [seed, first] = [await number.inputValue(), layout()];
  await editor.fill('Layout number', seed === '1' ? '2' : '1');
  await expect.poll(layout).not.toBe(first);
  await editor.fill('Layout number', seed);
  await expect.poll(layout).toBe(first);
});
