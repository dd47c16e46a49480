import type { Page } from '@playwright/test';
import { expect, needsTwoDisplays, test } from './pages/fixtures';

test('a scuffle from nothing ends in a recap, and its Gumption and Heat carry on', async ({ app, scuffle }) => {
  await app.button('New scuffle').click();
  await scuffle.addHeroes('Ace', 'Bolt');
  await scuffle.addOpponent('Vending Machine', 1, 2);
  await app.page.getByLabel('Countdown').fill('1');
  await scuffle.type('Threat', 'Airlock');
  await scuffle.begin();

  await app.press('e', '3', '3');
  await app.button('Bolt goes earlier').click();
  await expect(scuffle.up).toHaveText('Bolt is Trading Blows');
  await app.press('d', '3', '1', 'Enter', 'b', '1', '5', '4', 'Enter');
  await expect(app.page.getByTestId('time-up')).toContainText('Time is up: Airlock');
  await expect(app.page.getByTestId('outlook')).toContainText('The crew won');
  await app.press('Enter');
  await expect(app.page.getByTestId('recap').getByRole('row')).toHaveText([
    /Hero/,
    /Ace\s*1 of 1\s*1\s*0/,
    /Bolt\s*0 of 1\s*0\s*2/,
  ]);

  await app.button('Back to the campaign').click();
  await scuffle.expectGumption('Bolt', '1 of 3');
  await app.button('New scuffle').click();
  await app.button('Add Dock Rat').click();
  await scuffle.begin();
  await scuffle.expectGumption('Bolt', '1 of 3');
  await expect(scuffle.heat).toHaveValue('1');

  await scuffle.home();
  await app.button('New mission').click();
  await scuffle.type('Name of the new mission', 'The Ore Barge');
  await expect(scuffle.heat).toHaveValue('0');
  await scuffle.expectGumption('Bolt', '3 of 3');
});

test('a hero’s sheet, the ladder and a single check work outside a scuffle', async ({ app, scuffle }) => {
  await app.button('New campaign').click();
  await scuffle.type('Name of the new campaign', 'Checks');
  await app.button('Take the example’s crew').click();
  await app.button('Edit Sandy').click();
  await scuffle.type('Add a Knack', 'Haggling');
  await app.page.getByLabel('Reason').fill('a cutting remark');
  await scuffle.dialog.getByRole('button', { name: 'Gumption: less', exact: true }).click();
  await expect(app.page.getByTestId('party-history')).toContainText('Sandy: Gumption 3 → 2 (a cutting remark).');
  await app.press('Escape');
  await app.button('The ladder').click();
  await scuffle.type('Easy needs', '3');
  await app.press('Escape');

  await app.button('Roll a check').click();
  await scuffle.card('Sandy').getByRole('button', { name: 'Sandy', exact: true }).click();
  await expect(scuffle.up).toHaveText('Sandy makes a check');
  await scuffle.step('Haggling').click();
  await expect(scuffle.rung).toHaveText('Easy 3+ 90%');
  await app.press('3', '2', 'Enter');
  await expect(app.lastLine).toContainText('success with a Snag. Heat 0 → 1.');
  await scuffle.home();
  await expect(scuffle.heat).toHaveValue('1');
});

test('prepared scuffles and the list of opponents last through a restart', async ({ app, scuffle }) => {
  await app.button('New scuffle').click();
  await expect(app.page.getByRole('list', { name: 'Your opponents' }).getByRole('listitem')).toHaveCount(12);
  await scuffle.addOpponent('Moon Moose', 7, 2);
  await scuffle.card('Moon Moose').getByRole('button', { name: 'Moon Moose', exact: true }).click();
  await app.button('Keep in my list').click();
  await app.press('Escape');
  await app.page.getByLabel('Name of the scuffle').fill('Antlers');
  await app.button('Keep for later').click();
  await app.button('Antlers').waitFor();
  await app.close();

  await app.start();
  await app.button('New scuffle').click();
  await app.page.getByRole('button', { name: 'Antlers', exact: true }).click();
  await app.button('Add Moon Moose').click();
  await scuffle.begin();
  await scuffle.expectGumption('Moon Moose', '7 of 7');
  await scuffle.expectGumption('Moon Moose 2', '7 of 7');
});

test('what is hidden is never sent to the TV, nor can it load a picture that it was not shown', async ({
  app,
  scuffle,
}) => {
  await scuffle.startExample();
  const tv = await app.openTv();
  await tv.evaluate(() => {
    window.sent = [];
    window.projector.subscribe((message) => window.sent.push(message));
  });
  await app.button('Add an opponent').click();
  await app.page.getByLabel('Not on the TV').check();
  await scuffle.addOpponent('Lurker', 4, 1);
  await app.page.getByLabel('Only you see this').fill('It guards an egg');
  await app.button('Hide Low oxygen').click();
  await expect(tv.getByTestId('tv-threats')).not.toContainText('Low oxygen');
  expect(await tv.evaluate(() => window.sent.join())).not.toMatch(/Lurker|egg|toxic/);
  await app.button('Show Lurker').click();
  await expect(scuffle.card('Lurker', tv)).toBeVisible();

  await app.button('Backdrop and markers').click();
  const file = scuffle.dialog.locator('input[type=file]');
  await file.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') });
  await expect(app.page.getByRole('alert')).toContainText('notes.png cannot be read as a picture');
  await file.setInputFiles({ name: 'cave.png', mimeType: 'image/png', buffer: await app.page.screenshot() });
  const url = await app.page.getByAltText('The backdrop').getAttribute('src');
  const loads = (page: Page, fresh: string) =>
    page.evaluate(
      (src) =>
        Object.assign(new Image(), { src })
          .decode()
          .then(
            () => true,
            () => false,
          ),
      url.replace('campaign', fresh),
    );
  expect(await loads(tv, 'first')).toBe(true);
  await app.button('No backdrop').click();
  await expect(app.page.getByAltText('The backdrop')).toBeHidden();
  expect([await loads(app.page, 'second'), await loads(tv, 'second')]).toEqual([true, false]);
  // Both failures above are logged by the windows, as they should be.
  app.errors.splice(0, Infinity, ...app.errors.filter((error) => !/notes\.png|404/.test(error)));
});

test('markers are dragged freely on the board', async ({ app, scuffle, battle }) => {
  await scuffle.startExample();
  const tv = await app.openTv();
  await app.button('Backdrop and markers').click();
  await app.button('Markers on a board').click();
  await app.press('Escape');
  await battle.drag([26, 17.4], [55, 30]);
  await expect(app.lastLine).toContainText('Quinn’s marker moved');
  await expect(tv.locator('[data-board]')).toBeVisible();
  await app.saved();
  const [x, y] = app.savedGame().entries.at(-1).command.at;
  expect(Math.hypot(x - 55, y - 30)).toBeLessThan(0.3);
});

test('eight heroes and six opponents with long names fit both screens', async ({ app, scuffle }) => {
  needsTwoDisplays();
  await app.button('New scuffle').click();
  await scuffle.addHeroes(...[...'ABCDEFGH'].map((letter) => `Captain Bartholomew Featherstonehaugh ${letter}`));
  for (const letter of 'UVWXYZ') await scuffle.addOpponent(`The Interminable Horror From Sector ${letter}`, 6, 2);
  await scuffle.begin();
  const tv = await app.openTv();
  await app.press('h', 'Space');
  await scuffle.up.waitFor();
  for (const [page, id, count] of [
    [app.page, 'hero', 8],
    [app.page, 'opponent', 6],
    [tv, 'tv-hero', 8],
    [tv, 'tv-opponent', 6],
  ] as const) {
    await expect(page.getByTestId(id)).toHaveCount(count);
    for (const card of await page.getByTestId(id).all()) await expect(card).toBeInViewport({ ratio: 0.99 });
  }
});

test('a prepared scuffle opens from the journal, and leaves Prepared once played', async ({ app, scuffle }) => {
  const row = app.page.getByTestId('prepared').getByRole('button', { name: 'Moon Moose' });
  await app.page.setViewportSize({ width: 1100, height: 650 });
  await app.button('New scuffle').click();
  await scuffle.addOpponent('Moon Moose', 7, 2);
  for (const name of ['Dock Rat', 'Parking Drone', 'Glass Mantis']) await app.button(`Add ${name}`).click();
  const last = await scuffle.card('Glass Mantis').boundingBox();
  expect((await app.page.getByLabel('Name of the scuffle').boundingBox()).y).toBeGreaterThan(last.y + last.height);
  await scuffle.home();

  await row.click();
  await scuffle.expectGumption('Moon Moose', '7 of 7');
  await scuffle.begin();
  await scuffle.home();
  await expect(app.page.getByTestId('journal')).toContainText('Under way');
  await expect(app.page.getByTestId('prepared')).toBeHidden();
});

test('New scuffle undoes its edits after a restart, and shows no prepared one under F9', async ({ app, scuffle }) => {
  const note = () => app.page.getByLabel('Only you see this');
  await app.button('New scuffle').click();
  await app.button('Add Dock Rat').click();
  await note().pressSequentially('An egg');
  await app.button('Add Glass Mantis').hover();
  await app.button('Forget Glass Mantis').click();
  await note().fill('');
  await scuffle.edit('Dock Rat');
  await app.button('Replace in my list').waitFor();
  await app.button('Leaves').click();
  await app.button('Undo').click();
  await expect(scuffle.card('Dock Rat')).toBeVisible();
  await expect(scuffle.dialog).toBeHidden();
  await app.button('Discard').click();
  await expect(scuffle.card('Dock Rat')).toBeHidden();
  await app.close();

  await app.start();
  await app.button('New scuffle').click();
  await expect(app.button('Undo')).toBeEnabled();
  await app.press('Control+z');
  await expect(scuffle.card('Dock Rat')).toBeVisible();
  await app.press('F9');
  await expect(app.button('Undo')).toBeDisabled();
  await expect(scuffle.card('Dock Rat')).toBeHidden();
  await app.press('F9');
  await app.button('Undo').click();
  await expect(note()).toHaveValue('An egg');
  await expect(app.button('Add Glass Mantis')).toBeHidden();
  await app.press('Control+z');
  await expect(app.button('Add Glass Mantis')).toBeVisible();
  await app.press('Control+z');
  await expect(note()).toHaveValue('');
  await expect(scuffle.card('Dock Rat')).toBeVisible();
});
