import { expect, test } from './pages/fixtures';

test('a scene is prepared, spoken, checked, killed, ended and carried to the campaign', async ({ app, scuffle }) => {
  await app.button('New scuffle').click();
  await app.button('A scene').click();
  await scuffle.addHeroes('Ace', 'Bo');
  await scuffle.type('Character', 'Zorb');
  await app.page.getByLabel('Successes', { exact: true }).fill('2');
  await scuffle.type('Goal', 'Win the permit');
  await app.page.getByLabel('Countdown').fill('3');
  await scuffle.type('Threat', 'The office shuts');
  await scuffle.edit('Zorb');
  await scuffle.type('Add a line', 'You are late.');
  await app.press('Escape');
  await app.button('Hide Zorb').click();
  await scuffle.home();
  await app.page.getByTestId('prepared').getByRole('button', { name: 'Zorb' }).click();
  await scuffle.card('Zorb').waitFor();
  await app.button('Start the scene').click();

  let tv = await app.openTv();
  await expect(tv.getByTestId('tv-goal')).toContainText('0 of 2');
  await expect(tv.locator('body')).not.toContainText(/Zorb|late/);
  await app.page.getByRole('button', { name: 'You are late.' }).click();
  await expect(tv.getByTestId('tv-speaker')).toHaveText('Zorb');
  await expect(tv.getByTestId('tv-speech')).toHaveText('You are late.');

  // Bo fails with a Snag, and Ace succeeds.
  await app.press('2', '3', '1');
  await expect(tv.getByTestId('tv-attempt')).toContainText('FAILURE');
  await app.button('Harm to Bo: more').click();
  await app.press('Enter', '1', ...'153', 'Enter');
  await expect(app.lastLine).toContainText('Win the permit, 1 of 2');
  await expect(tv.getByTestId('tv-threats')).toContainText('2 left');

  await app.saved();
  await app.crashAndResume();
  tv = await app.openTv();
  await app.button('Fill a segment of Win the permit').click();
  await expect(tv.getByTestId('tv-goal')).toContainText('Done!');
  await app.press('Control+z');
  await expect(tv.getByTestId('tv-goal')).toContainText('1 of 2');
  await app.press('Control+Shift+z', 'Enter');
  await expect(tv.getByTestId('tv-ending')).toContainText('The crew did it');
  await scuffle.home();
  await expect(app.page.getByTestId('journal')).toContainText('The crew did it');
  await expect(scuffle.heat).toHaveValue('1');
  await scuffle.expectGumption('Bo', '2 of 3');
});

test('a group joins in one step under another name, and is unmasked', async ({ app, scuffle }) => {
  await scuffle.startExample();
  const tv = await app.openTv();
  await app.button('Add an opponent').click();
  await app.page.getByLabel('Goes by').fill('Waiter');
  await app.page.getByLabel('How many').fill('3');
  await scuffle.type('Opponent', 'Assassin');
  await expect(scuffle.card('Assassin ×3').getByTestId('member')).toHaveCount(3);
  await scuffle.card('Assassin 2').getByRole('button', { name: 'Set Gumption to 1' }).click();
  await expect(scuffle.card('Waiter ×3', tv).getByTestId('stars').nth(1)).toHaveAccessibleName('Gumption 1 of 3');

  await app.press('F9');
  await scuffle.card('Waiter ×3').waitFor();
  for (const page of [app.page, tv]) expect(await page.content()).not.toContain('Assassin');
  await app.press('F9');
  await app.button('Unmask Assassin ×3').click();
  await expect(scuffle.card('Assassin ×3', tv)).toContainText('Unmasked!');
  await expect(tv.locator('.headline .burst polygon[style]')).toHaveCSS('fill', 'rgb(255, 158, 196)');
  await app.press('Control+z');
  await scuffle.card('Waiter ×3', tv).waitFor();
  await app.press('Control+z', 'Control+z');
  await expect(tv.getByTestId('tv-opponent')).toHaveCount(1);
});
