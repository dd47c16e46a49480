// Each test makes exactly as many gestures as a game night can afford for its task.
import { expect, test } from './pages/fixtures';

test('first launch to first move takes a click, the dice-off, the draw and a drag', async ({ app, battle }) => {
  await app.button('Two players').click();
  await battle.turn.waitFor();
  // A tie or an event adds questions of its own.
  const asked = await battle.leaveToChance();
  expect(asked.find((title) => !/dice off|tie/i.test(title ?? ''))).toMatch(/draws a card/);
  // No card can put a token on the Comet Jumpers while another unit is first on offer.
  if ((await battle.turn.innerText()).startsWith('Red')) await battle.move([23, 11], [23, 5]);
  else await battle.move([37, 49], [37, 55]);
  await expect(app.lastLine).toContainText('Comet Jumpers moved 6 cm.');
});

test('a move turn takes the draw, a drag and a key for each waypoint', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.move([13, 11], [13, 5]);
  await expect(app.lastLine).toContainText('Red’s Tinker Crawlers moved 6 cm.');

  await battle.draw('8C');
  await battle.move([47, 49], [47, 53], [52, 53]);
  await expect(app.lastLine).toContainText('Blue’s Tinker Crawlers moved 9 cm.');
  await expect(battle.turn).toHaveText('Red · Turn 3');
});

test('an attack takes four clicks and its dice, a recovery one key, and undoing one', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.place([41, 47], [39, 5]);
  await battle.click([45, 11]);
  await battle.click([39, 5]);
  await battle.click([39, 13]);
  await battle.click([33, 9]);
  await app.press('5', '3');
  await expect(app.lastLine).toContainText('for 9 (2d8H: 5 and 3, keeps 5, +4 for 2 supporters)');

  await battle.draw('8C');
  await app.press('p', 'Space');
  await expect(app.lastLine).toContainText(/Colony Rifles recovered \d of 9/);
  await expect(battle.turn).toHaveText('Red · Turn 3');
  await app.press('Control+z');
  await battle.expectUnit('b1', '9 damage (0 permanent, 9 temporary)');
});

test('a whole turn can be played with no mouse', async ({ app, battle }) => {
  await battle.startAsRed();
  await app.press('Tab', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Shift+ArrowUp');
  await expect(battle.panel('move-length')).toHaveText('3.1');
  await app.press('Enter');
  await expect(app.lastLine).toContainText('Red’s Colony Rifles moved 3.1 cm.');

  await battle.draw('8C');
  await app.press('Tab', 'Enter', 'Tab', 'Enter');
  await expect(app.refusal).toContainText('Colony Rifles (Blue 1) can’t see Colony Rifles (Red 1)');
  await app.press('o', '2', '3');
  await battle.expectUnit('r1', '5 damage (0 permanent, 5 temporary), yellow token');
});
