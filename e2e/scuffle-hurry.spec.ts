import { expect, test } from './pages/fixtures';

const BEAST = 'Ravenous Bugblatter Beast';

test('dice that come before the response are kept, and the last of a round can be retyped', async ({
  app,
  scuffle,
}) => {
  await scuffle.startExample();
  await app.press('e', '3', '3', '3');
  await expect(app.button('Defend, and roll')).toBeVisible();
  await app.press('1', '6', '3', 'c', 'Enter');
  await expect(app.lastLine).toContainText(/Quinn counterattacked.*d20 16, d6 3/);
  await app.press('Space', 'Enter');
  await expect(app.lastLine).toContainText('Sandy defended');

  await app.press('4', '3', 'Enter');
  await scuffle.expectGumption('Jimmy', '0 of 3');
  await app.button('Retype The d20: 4').click();
  await app.press('1', '9', 'Enter');
  await expect(app.lastLine).toContainText(/Jimmy defended.*d20 19, d6 3: success/);
  await scuffle.expectGumption('Jimmy', '3 of 3');
});

test('arrows change who is faced, and a turn keeps its dice when that one leaves', async ({ app, scuffle }) => {
  const faced = scuffle.facing.getByRole('button', { pressed: true });
  await scuffle.startExample();
  await app.press('e', '1', '1', '1', 'ArrowDown');
  await expect(faced).toHaveText('Unstable cave');
  await expect(scuffle.rung).toContainText('Tricky');
  await app.press('ArrowUp', 'ArrowUp');
  await expect(faced).toHaveText('Nothing');
  await scuffle.facing.getByRole('button', { name: BEAST }).click();
  await app.press('1', '2', '3');
  await scuffle.edit(BEAST);
  await app.button('Leaves').click();
  await expect(scuffle.card(BEAST)).toBeHidden();
  await expect(app.page.getByTestId('roll')).toContainText('d20: 12, needed 10');
});

test('a double click on Roll confirms nothing, and an advantage counts without Enter', async ({ app, scuffle }) => {
  await scuffle.startExample();
  await app.press('e', '1', '1', '1');
  await app.page.getByLabel('Another advantage').fill('A loud noise');
  await app.button('Roll the d20').click();
  await expect(scuffle.outcome).toBeVisible();
  await expect(scuffle.rung).toContainText('Tricky');
  await app.button('Confirm').dispatchEvent('click', { detail: 2 });
  await app.press('ArrowLeft');
  await expect(scuffle.rung).toContainText('Easy');
  await expect(scuffle.up).toHaveText('Quinn is Pinned Down');
});

test('a sheet takes a late reason, gives up half a word to Escape, and shields the turn', async ({ app, scuffle }) => {
  await scuffle.startExample();
  await app.press('e', '1', '1', '1');
  await scuffle.edit('Sandy');
  await app.button(/^Gumption: less/).click();
  await expect(app.lastLine).toContainText('Sandy: Gumption 3 → 2.');
  await app.press('Space');
  await scuffle.type('Reason', 'a cutting remark');
  await expect(app.lastLine).toContainText('Sandy is on 2 Gumption (a cutting remark).');
  await expect(scuffle.outcome).toBeHidden();

  await app.page.getByLabel('Add a Knack').fill('Hagg');
  await app.press('Escape');
  await expect(app.page.getByLabel('Add a Knack')).toHaveValue('');
  await app.press('Escape');
  await expect(scuffle.dialog).toBeHidden();
  await expect(scuffle.card('Sandy')).not.toContainText('Hagg');
});

test('heroes leave, join, fall and come back in the middle of a round', async ({ app, scuffle }) => {
  await scuffle.startExample();
  await app.press('e', '1', '2', '5', '9');
  await scuffle.edit('Quinn');
  await app.button('Leaves the scuffle').click();
  await expect(scuffle.up).toHaveText('Sandy is Pinned Down');
  await app.button('Add a hero').click();
  await scuffle.type('A new hero', 'Zed');
  await expect(scuffle.card('Zed')).toContainText('Next round');
  await app.press('3', '3', 'Enter');
  await expect(scuffle.card('Sandy')).toContainText('Taken Out');
  await scuffle.card('Sandy').getByRole('button', { name: 'Set Gumption to 1' }).click();
  await app.press('Space', 'Enter', 'e');
  await expect(app.page.getByTestId('rolling').getByRole('listitem')).toHaveText([/Sandy/, /Jimmy/, /Zed/]);
});

test('a scene outlasts leaving its screen, and one that is played at once is not shelved', async ({ app, scuffle }) => {
  const prepared = (name: string) => app.page.getByRole('button', { name, exact: true });
  await app.button('New scuffle').click();
  await scuffle.addHeroes('Ace', 'Bolt');
  await scuffle.addOpponent('Moon Moose', 12, 2);
  await scuffle.home();
  await app.button('New scuffle').click();
  await scuffle.addOpponent('Big Otter', 14, 1);
  await scuffle.begin();
  await app.button('Lose 1 Gumption').click();
  await scuffle.expectGumption('Big Otter', '13 of 14');

  await app.button('End the scuffle').click();
  await app.button('The crew got away').click();
  await expect(app.lastLine).toContainText('The crew got away');
  await app.button('Next scuffle').click();
  await prepared('Moon Moose').click();
  await scuffle.expectGumption('Moon Moose', '12 of 12');
  await expect(prepared('Big Otter')).toBeHidden();

  await scuffle.home();
  await app.button('Roll a check').click();
  await expect(scuffle.up).toHaveText('Ace makes a check');
  await app.press('ArrowDown');
  await expect(scuffle.up).toHaveText('Bolt makes a check');
});

test('a small window shows the ladder before the dice, and the whole outcome after', async ({ app, scuffle }) => {
  await app.page.setViewportSize({ width: 1100, height: 650 });
  await scuffle.startExample();
  await app.press('e', '3', '3', '3', 'c');
  await expect(app.page.getByTestId('ask')).toBeVisible();
  await expect(scuffle.rung).toBeInViewport({ ratio: 0.99 });
  await app.press('9', '1');
  await expect(scuffle.outcome).toBeInViewport({ ratio: 0.99 });
});
