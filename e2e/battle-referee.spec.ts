import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './pages/fixtures';

test('a refusal gives the rule and the figures, a legal alternative and Allow anyway', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.drag([45, 11], [45, 26]);
  await expect(app.refusal).toContainText('can move 14 cm. This path is 15 cm. Printed rule');
  await app.button('Stop at 14 cm').click();
  await expect(app.lastLine).toContainText('Red’s Bulwark Tanks moved 14 cm.');
  await expect(app.lastLine).not.toContainText('Referee');

  await battle.draw('8C');
  await battle.drag([47, 49], [50, 32.5]);
  await expect(app.refusal).toContainText('can’t both enter and leave it in one move');
  await app.button('Allow anyway').click();
  await expect(app.lastLine).toContainText(/Referee\s+Blue’s Tinker Crawlers moved 16.8 cm/);

  // Turning a 4 × 2 base by 90° carries each corner √10 cm.
  await battle.draw('6C');
  await battle.click([19, 13]);
  await app.press(...'eeeeee');
  await expect(battle.panel('move-length')).toHaveText('3.2');
});

test('a drag goes round a rock, and is saved as that route', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.carry([23, 11], [28, 26]);
  // Tangents of 6.63 and 8.89 cm to the rock's corner, and an arc of 0.65. The straight line is 15.8 cm.
  await expect(battle.panel('move-length')).toHaveText('16.2');
  await app.page.mouse.up();
  await expect(app.lastLine).toContainText('Red’s Comet Jumpers moved 16.2 cm.');
  await expect(app.lastLine).not.toContainText('Referee');
});

test('several blocked pairs leave Allow anyway in sight in a small window', async ({ app, battle }) => {
  await app.page.setViewportSize({ width: 1100, height: 650 });
  await battle.startAsRed();
  await battle.place([45, 11], [38, 30]);
  await battle.place([19, 13], [30, 28]);
  await battle.place([41, 47], [38, 38]);
  await battle.declare([38, 30], [38, 38], [30, 28]);
  await battle.click([33, 9]);
  await expect(app.refusal).toContainText('Storm Herald (Red 6) can’t see Colony Rifles (Blue 1): the rock');
  await expect(app.button('Allow anyway')).toBeInViewport({ ratio: 0.95 });
  await app.press('o');
  await expect(battle.panel('attack')).toContainText('2 supporters');
});

test('the referee can set anything, and the log marks it and shows the past', async ({ app, battle }) => {
  const marked = (text: string) => expect(app.lastLine).toContainText(`Referee ${text}`);
  await battle.startAsRed();
  await battle.edit('b1', '11 permanent');
  await marked('Blue’s Colony Rifles: permanent damage 0 → 11.');
  await battle.edit('r2', 'red token Put on red');
  await marked('Red’s Lance Teams: red token on.');
  await battle.place([13, 11], [5, 5]);
  await marked('Red’s Tinker Crawlers: placed 5 cm east and 5 cm south.');
  await battle.edit('b6', 'Remove');
  await marked('Blue’s Storm Herald taken out of the battle.');
  await battle.click([5, 55], 'right');
  await app.button('Add Void Guard to Blue').click();
  await marked('Void Guard joined Blue.');
  await battle.rule('Blue’s action phase');
  await marked('Play went to Blue’s action phase.');
  await battle.rule('Blue wins');
  await marked('Blue wins.');
  await app.button('Reopen the battle').click();
  await expect(battle.turn).toContainText('Blue');

  await app.button('Whole log').click();
  await app.log.getByText('Red drew the 9 of clubs').click();
  await expect(battle.panel('past')).toContainText('Looking back: turn 1');
  await battle.expectUnit('b1', 'no damage');
  await app.press('Escape');
  await battle.expectUnit('b1', '11 damage (11 permanent, 0 temporary), crippled');
});

test('a long log gives its earlier lines on request', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.row('r1').click({ button: 'right' });
  await app.button('Temporary damage: more').focus();
  for (let damage = 1; !(await app.button('Earlier lines').count()); damage++) {
    await app.press('Enter');
    await expect.poll(() => app.lastLine.innerText(), { intervals: [10] }).toContain(`→ ${damage}.`);
  }
  await app.press('Escape');
  await expect(app.log).not.toContainText('Dice off');
  await app.button('Earlier lines').click();
  await expect(app.log).toContainText('Dice off');
});

test('the ruler and the sight tool read the same after zooming and panning', async ({ app, battle }) => {
  const board = app.page.locator('[data-board]');
  const scale = async () => Number(await board.getAttribute('data-scale'));
  await battle.startAsRed();
  const fitted = await scale();
  await battle.pointAt([30, 30]);
  await app.page.keyboard.down('Control');
  await app.page.mouse.wheel(0, -20);
  await app.page.keyboard.up('Control');
  await expect.poll(scale).toBeGreaterThan(fitted);
  const origin = await board.getAttribute('data-origin-x');
  await battle.drag([30, 30], [34, 30]);
  await expect(board).not.toHaveAttribute('data-origin-x', String(origin));

  await app.press('m');
  await battle.drag([24, 24], [30, 32]);
  await expect(battle.panel('tool')).toContainText('10 cm');
  await app.press('l');
  await battle.drag([30, 30], [30, 22]);
  await expect(battle.panel('tool')).toContainText('Clear, 8 cm');
  await battle.drag([22, 30], [39, 30]);
  await expect(battle.panel('tool')).toContainText('Town blocks sight');
  await app.press('Home');
  await expect.poll(scale).toBe(fitted);
});

test('a closed door stops a move until the referee opens it', async ({ app, battle }) => {
  await battle.startAsRed();
  await app.saved();
  await app.close();
  const [file] = app.gameFiles();
  const saved = JSON.parse(readFileSync(file, 'utf8'));
  saved.start.table.walls.push({
    id: 'gate',
    points: [
      [0, 7],
      [30, 7],
    ],
    door: 'closed',
  });
  writeFileSync(file, JSON.stringify(saved));
  await app.start();
  await app.press('Enter');

  await battle.drag([13, 11], [13, 3]);
  await expect(app.refusal).toContainText(/door|wall/);
  await battle.click([9, 7], 'right');
  await app.button('Open the door').click();
  await expect(app.lastLine).toContainText('A door was opened.');
  await battle.move([13, 11], [13, 3]);
  await expect(app.lastLine).toContainText('moved 8 cm');
});

test('a retyped card asks afresh for its unit, and a result follows the position', async ({ app, battle }) => {
  await battle.start('Market Day at Tolliver');
  await app.press('6', '1');
  // Static Howl on the 5 of clubs and Ambush on the jack of spades each put a red token on an enemy.
  await expect(battle.phase).toHaveText('Event');
  await app.press('5', 'C');
  await expect(battle.panel('question')).toContainText('Red chooses one event');
  await battle.panel('question').getByRole('button').first().click();
  await expect(battle.panel('question')).toContainText('Static Howl: Red chooses a unit');
  await battle.row('b4').click();
  await battle.expectUnit('b4', 'no damage, red token');
  await app.press('Backspace', 'J', 'S');
  await expect(battle.panel('question')).toContainText('Red chooses one event');
  await battle.panel('question').getByRole('button').first().click();
  await expect(battle.panel('question')).toContainText('Ambush: Red chooses a unit');
  await battle.expectUnit('b4', 'no damage');
  await battle.row('b5').click();
  await battle.expectUnit('b5', 'no damage, red token');

  for (const id of ['b1', 'b2', 'b3']) await battle.edit(id, 'Destroyed');
  await expect(battle.panel('result')).toContainText('Red wins');
  await battle.edit('b3', 'On the table');
  await expect(app.lastLine).toContainText('The result no longer stands.');
  await expect(battle.panel('result')).toHaveCount(0);
  await expect(battle.panel('force-red')).toContainText('2 of 3');
  await battle.edit('b3', 'Destroyed');
  await app.button('Reopen the battle').click();
  await expect(battle.panel('result')).toHaveCount(0);
  await app.crashAndResume();
  await battle.edit('b4', 'Destroyed');
  await expect(battle.panel('result')).toContainText('4 enemies destroyed');
});
