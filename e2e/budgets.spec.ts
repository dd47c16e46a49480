// What each task of a game night may cost. The window itself counts: a click, a drag, a key or a chord is one.
import { expect, test } from './pages/fixtures';

async function within(budget, { page }, task) {
  await page.evaluate(() => {
    const count = ({ key }) => ['Control', 'Shift', 'Alt', 'Meta'].includes(key) || window.gestures++;
    if (window.gestures === undefined)
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, count, true);
    window.gestures = 0;
  });
  const extra = (await task()) ?? 0;
  const spent = (await page.evaluate(() => window.gestures)) - extra;
  expect(spent).toBeGreaterThan(0);
  expect(spent).toBeLessThanOrEqual(budget);
}

test('first launch to first move: 4', async ({ app, battle }) => {
  await within(4, app, async () => {
    await app.button('Two players').click();
    await battle.turn.waitFor();
    const asked = await battle.leaveToChance();
    expect(asked.find((title) => !/dice off|tie/i.test(title ?? ''))).toMatch(/draws a card/);
    // No card can put a token on the Comet Jumpers while another unit is first on offer.
    if ((await battle.turn.innerText()).startsWith('Red')) await battle.move([23, 11], [23, 5]);
    else await battle.move([37, 49], [37, 55]);
    await expect(app.lastLine).toContainText('Comet Jumpers moved 6 cm.');
    // A tie or an event adds questions of its own to the dice-off and the draw.
    return asked.length - 2;
  });
});

test('a battle’s tasks', async ({ app, battle }) => {
  /** The app's draw counts one. Whatever event the card brings is then put aside for a quiet card, at no cost. */
  async function draw(quiet) {
    const lines = await app.log.getByRole('listitem').count();
    await app.press('Space');
    await expect(battle.panel('question').filter({ hasText: 'draws a card' })).toHaveCount(0);
    await app.press('Control+z');
    await expect(app.log.getByRole('listitem')).toHaveCount(lines);
    await battle.draw(quiet);
    return 3;
  }
  const declare = () => battle.declare([45, 11], [39, 5], [39, 13], [33, 9]);
  await battle.start('Market Day at Tolliver');
  await app.press('1', '6');

  await within(2, app, async () => {
    const extra = await draw('9C');
    await battle.move([47, 49], [47, 55]);
    await expect(app.lastLine).toContainText('Blue’s Tinker Crawlers moved 6 cm.');
    return extra;
  });
  await battle.place([41, 47], [39, 5]);

  await within(6, app, async () => {
    const extra = await draw('8C');
    await declare();
    await app.press('Space');
    await expect(app.log).toContainText('+4 for 2 supporters');
    return extra;
  });
  await within(1, app, async () => {
    await app.press('Control+z');
    await expect(app.log).not.toContainText('+4 for 2 supporters');
  });
  await app.press('Control+z');

  await within(8, app, async () => {
    await battle.draw('8C');
    await declare();
    await app.press('5', '3');
    await expect(app.lastLine).toContainText('for 9 (2d8H: 5 and 3, keeps 5, +4 for 2 supporters)');
  });

  await battle.draw('7C');
  await within(2, app, async () => {
    await battle.move([15, 49], [15, 53], [10, 53]);
    await expect(app.lastLine).toContainText('moved 9 cm.');
  });
  for (const key of ['Space', '4']) {
    await within(1, app, async () => {
      await app.press(key);
      await expect(app.lastLine).toContainText(/Colony Rifles recovered \d of 9/);
    });
    await app.press('Control+z');
    await expect(battle.phase).toHaveText('Recovery');
  }

  await within(2, app, () => battle.edit('b2', '11 permanent'));
  await within(2, app, () => battle.edit('r1', 'red token Put on red'));
  await within(1, app, async () => {
    await expect((await app.openTv()).getByTestId('tv-force-red')).toBeVisible();
  });

  await app.saved();
  await app.kill();
  await app.start();
  await within(1, app, async () => {
    await app.press('Enter');
    await expect(battle.phase).toHaveText('Recovery');
  });
});

test('a hero’s turn: 4 with the app’s dice, 6 with real ones', async ({ app, scuffle }) => {
  await scuffle.startExample();
  await app.press('e', '4', '3', '4');
  await expect(scuffle.up).toHaveText('Sandy is Trading Blows');
  await within(4, app, async () => {
    await app.press('d');
    await scuffle.step('Muscles').click();
    await app.press('Space', 'Enter');
    await expect(app.lastLine).toContainText(/Sandy defended.*Tricky 10\+ \(Scary \+1, Muscles −1\)/);
  });
  await within(6, app, async () => {
    await app.press('c');
    await scuffle.step('Shears').click();
    await app.press('1', '0', '3', 'Enter');
    await expect(app.lastLine).toContainText(/Quinn counterattacked.*d20 10, d6 3: success.*Beast: Gumption 6 → 5/);
  });
});
