import { expect, test } from './pages/fixtures';

const journalRow = (app, name) => app.page.getByTestId('journal').getByRole('button', { name }).first();

test('the crew and Heat are what the steps that stand come to, whatever was looked at between', async ({
  app,
  scuffle,
}) => {
  test.slow();
  const expectCrew = async (ace, heat) => {
    await scuffle.expectGumption('Ace', `${ace} of 3`);
    await expect(scuffle.heat).toHaveValue(`${heat}`);
  };

  await test.step('Ace takes 2 Harm, and the scuffle ends', async () => {
    await app.button('New scuffle').click();
    await scuffle.addHeroes('Ace');
    await scuffle.addOpponent('Vending Machine', 1, 2);
    await scuffle.begin();
    await app.press('e', '3', 'd', '3', '1', 'Enter');
    await expectCrew(1, 1);
    await app.button('End the scuffle').first().click();
    await app.button('Back to the campaign').click();
  });

  await test.step('a look at the checks is no game, and the turn confirmed again counts once', async () => {
    await app.button('Roll a check').click();
    await app.log.waitFor();
    await scuffle.home();
    await expect(app.page.getByTestId('journal')).not.toContainText('Single checks');
    await journalRow(app, 'Vending Machine').click();
    await app.log.waitFor();
    await app.press('Control+z', 'Control+z');
    await expectCrew(3, 0);
    await app.press('Enter');
    await expectCrew(1, 1);
    await scuffle.home();
    await expectCrew(1, 1);
  });

  await test.step('undone to before an edit at home, the scuffle stays with the crew', async () => {
    await scuffle.type('Heat', '3');
    await expect(app.page.getByTestId('party-history')).toContainText('Heat 1 → 3');
    await journalRow(app, 'Vending Machine').click();
    await app.log.waitFor();
    await app.press('Control+z');
    await expectCrew(3, 2);
    await app.press('Enter');
    await expectCrew(1, 3);
    await scuffle.home();
    await expectCrew(1, 3);
  });

  await test.step('an earlier mission’s checks keep their Heat, and New mission can be undone after a crash', async () => {
    await app.button('Roll a check').click();
    await app.log.waitFor();
    await scuffle.type('Heat', '4');
    await expect(app.lastLine).toContainText('Heat 3 → 4');
    await scuffle.home();
    await app.button('New mission').click();
    await scuffle.type('Name of the new mission', 'The Ore Barge');
    await expectCrew(3, 0);
    await journalRow(app, 'Single checks').click();
    await app.log.waitFor();
    await expect(scuffle.heat).toHaveValue('4');
    await app.saved();
    await app.kill();
    await app.start();
    await app.button('Undo').click();
    await expectCrew(1, 4);
  });
});

test('a carry-over outlasts a reveal and a discard, and a second review takes the notice down', async ({
  app,
  battle,
}) => {
  test.slow();
  const item = (name) => app.page.getByRole('listitem', { name, exact: true });
  const goTo = (name) => app.page.getByRole('navigation', { name: 'Places' }).getByRole('button', { name }).click();
  async function carryOver() {
    await app.button(/^Review/).click();
    await app.button('Carry it over').click();
    await expect(battle.panel('carry-over')).toContainText('Carried over for 12 units.');
  }

  await goTo('Armies');
  await app.button('Raise two armies').click();
  await app.page.getByLabel('Damage and losses carry over').check();
  await goTo('Journal');
  await battle.chooseTable('Beacon Hill');
  await battle.startWith('standing');
  await app.button('To the dice-off').click();
  await expect(battle.turn).toHaveText('Dice off');
  await app.press('6', '1');
  await battle.edit('r1', 'Hide it');
  await battle.edit('r2', 'Destroyed');
  await battle.rule('The Free Colonies win');
  await carryOver();

  await battle.edit('r1', 'Reveal it');
  await expect(app.lastLine).toContainText('The Old Guard');
  await expect(battle.panel('carry-over')).toContainText('Carried over for 12 units.');
  await battle.edit('r3', 'Destroyed');
  await expect(app.page.getByRole('alert')).toContainText('the armies do not count it');
  await carryOver();
  await expect(app.page.getByRole('alert')).toHaveCount(0);

  await app.button('Back to the campaign').click();
  await app.button('Note, name and report').click();
  await app.button('Discard it').click();
  await app.page.getByText('Discarded and practice games (1)').waitFor();
  await goTo('Armies');
  await expect(item('Cinder Company')).toContainText('Bring back');

  // The armies' undo has lasted through the other screens, and lasts through a restart.
  await app.close();
  await app.start();
  await goTo('Armies');
  await expect(app.button('Undo')).toHaveAttribute('title', /Carry a battle over/);
  await app.button('Undo').click();
  await expect(item('Cinder Company')).not.toContainText('Bring back');
});
