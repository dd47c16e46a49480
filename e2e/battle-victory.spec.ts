import type { Spot } from './pages/battle';
import { expect, test } from './pages/fixtures';

test('Pitched Battle, set up by the book and played with real cards and dice, is won by Red', async ({
  app,
  battle,
}) => {
  // Nothing stands along the east edge of this table, so everyone there sees everyone else.
  const battery: Spot = [57.2, 3];
  const rifles: Spot[] = [
    [57.5, 8],
    [57.5, 13],
  ];
  const limits = battle.panel('limits');

  await test.step('pick the forces and deploy', async () => {
    await battle.chooseTable('Market Day');
    await app.page.getByLabel('Red’s player').fill('Crimson Fleet');
    await battle.startWith('picked');
    await battle.recruit('Starfall Battery', battery);
    for (const spot of rifles) await battle.recruit('Colony Rifles', spot);
    await battle.recruit('Comet Jumpers', [21, 13]);
    await app.button('Add Storm Herald').click();
    await expect(limits).toContainText('Units: 5 of 6');

    const colossus = await app.button('Add Siege Colossus').boundingBox();
    await app.button('Add Siege Colossus').click();
    await expect(app.refusal).toContainText('Red may have at most 1 walker.');
    expect(await app.button('Add Siege Colossus').boundingBox()).toEqual(colossus);
    await app.button('Add Bulwark Tanks').click();
    await expect(limits).toContainText('Units: 6 of 6');

    await app.button('To the dice-off').click();
    await expect(app.refusal).toContainText('Blue has no units');
    await app.button('Blue’s force').click();
    await app.button('Ready-made army').click();
    await expect(app.lastLine).toContainText('Blue took the table’s own army.');
    await battle.drag([21, 47], [57.5, 40]);
    await expect(app.refusal).toContainText('Blue deploys within 15 cm of the south edge.');
    await app.button('Nearest legal place').click();
    await expect(app.lastLine).toContainText('Blue’s Lance Teams: placed 57.5 cm east and 46 cm south.');
    await battle.drag([41, 47], [57.5, 52]);
    await expect(app.lastLine).toContainText('Blue’s Colony Rifles: placed');
    await app.button('To the dice-off').click();
    await expect(battle.turn).toHaveText('Dice off');
    await app.press('3', '3', '5', '2');
    await expect(app.lastLine).toContainText('Red 3, Blue 3, a tie. Dice off: Red 5, Blue 2. Red goes first.');
  });

  await test.step('destroy the Lance Teams, who have one last turn', async () => {
    await battle.draw('6C');
    await battle.declare(battery, [57.5, 46], ...rifles);
    await app.press('8', '7');
    await expect(app.lastLine).toContainText('for 19 (2d8A: 8 + 7, +4 for 2 supporters). Crippled.');
    await expect(battle.panel('last-roll')).toContainText('19 damage');
    await expect(battle.panel('peril')).toContainText('Lance Teams: no roll can save it.');
    await battle.draw('6D');
    await app.press('p', '4');
    await battle.expectUnit('b2', 'destroyed');
    await expect(battle.panel('force-red')).toContainText('1 of 3');
  });

  await test.step('destroy the Colony Rifles, who fall one short', async () => {
    await battle.draw('6S');
    await app.press('y');
    await battle.actionDone();
    await battle.draw('8C');
    await app.press('p');
    await battle.draw('8D');
    await battle.declare(battery, [57.5, 52], ...rifles);
    await app.press('7', '6');
    await expect(battle.panel('peril')).toContainText('Colony Rifles: needs 3+ on its d6 to survive.');
    await battle.draw('8S');
    await app.press('p', '2');
    await expect(app.lastLine).toContainText('recovered 2 of 17 (d6: 2); 15 became permanent');
    await expect(battle.panel('force-red')).toContainText('2 of 3');
  });

  await battle.draw('9C');
  await battle.move([21, 13], [22.5, 22], [25.5, 27]);
  await expect(battle.panel('result')).toContainText('Red wins');
  await expect(battle.panel('result')).toContainText('2 destroyed, town held');
  await expect(app.log).not.toContainText('Referee');
  await app.button('Back to the campaign').click();
  await expect(app.page.getByTestId('journal')).toContainText(/won|wins/);
});

// Whatever the seed, Red's passing leaves no way to stop Blue: the cards can only delay a unit with a red token,
// hurt the Colony Rifles, which stay behind, or hurt the Comet Jumpers by at most 8, which does not slow them.
test('Breakthrough!, played with the app’s cards and dice, is won by Blue', async ({ app, battle }) => {
  async function clearRed(id: string) {
    const rows = await Promise.all(['b1', 'b2', 'b3', 'b4'].map((each) => battle.row(each).getAttribute('aria-label')));
    await app.press('r');
    // With more than one, the console asks whose.
    if (rows.filter((facts) => facts?.includes('red token')).length > 1) await battle.row(id).click();
  }
  /** Plays on until it is Blue's action and the unit has no token. */
  async function ready(id: string) {
    for (;;) {
      await battle.leaveToChance();
      const facts = (await battle.row(id).getAttribute('aria-label')) ?? '';
      if ((await battle.turn.innerText()).startsWith('Red')) await app.press('p');
      else if (facts.includes('red token')) await clearRed(id);
      else if (facts.includes('yellow token')) await app.press('y');
      else return;
      await battle.actionDone();
    }
  }
  async function advance(id: string, from: Spot, ...path: Spot[]) {
    await ready(id);
    await battle.move(from, ...path);
  }

  await battle.start('The Cinder Pass');
  await expect(battle.turn).toHaveText('Red · Turn 1');
  await advance('b2', [43, 47], [57, 38]);
  await advance('b3', [17, 47], [20.6, 43], [20.6, 26]);
  await advance('b4', [39, 47], [40, 30]);
  await advance('b2', [57, 38], [57, 21]);
  await advance('b3', [20.6, 26], [21.25, 17], [21.25, 4]);
  await advance('b4', [40, 30], [38, 15]);

  await ready('b4');
  await battle.declare([38, 15], [43, 11]);
  await app.press('Space');
  await expect(app.lastLine).toContainText('Blue’s Tinker Crawlers hit Red’s Bulwark Tanks');
  const [damage, ...faces] = (/for (\d) \(2d6L: (\d) and (\d)/.exec(await app.lastLine.innerText()) ?? [])
    .slice(1)
    .map(Number);
  expect(damage).toBe(Math.min(...faces));

  await advance('b2', [57, 21], [57, 4]);
  // A base that only reaches the edge snaps right off it.
  await advance('b3', [21.25, 4], [21.25, 0.5]);
  await battle.expectUnit('b3', 'left the table');
  await advance('b4', [38, 15], [38, 0.5]);
  await expect(battle.panel('force-blue')).toContainText('2 of 3');
  await advance('b2', [57, 4], [57, 0.5]);
  await expect(battle.panel('result')).toContainText('Blue wins');
  await expect(battle.panel('result')).toContainText('3 units off the north edge');
  await expect(app.log).not.toContainText('Referee');
});

test('play says when Blue can no longer win, and the option settles it', async ({ app, battle }) => {
  await battle.start('The Cinder Pass');
  await battle.edit('b1', 'Destroyed');
  await battle.edit('b2', 'Destroyed');
  await expect(battle.panel('cannot-win')).toContainText('Blue can no longer win');
  await app.button('Let Red win now').click();
  await expect(battle.panel('result')).toContainText('Red wins');

  await app.press('Control+z');
  await expect(battle.panel('cannot-win')).toBeVisible();
  await battle.edit('b3', 'Left it');
  await battle.edit('b4', 'Left it');
  await expect(battle.panel('result')).toContainText('A draw');
});
