import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { expect, test } from './pages/fixtures';
import { Inspector } from './pages/inspector';
import { ScenarioPage } from './pages/scenario';

test('the ready campaign is played down one branch, with an ending undone and an export midway', async ({
  app,
  battle,
}) => {
  const { page } = app;
  const [next, sequel] = [page.getByTestId('next'), page.getByTestId('sequel')];
  const home = async () => {
    await app.button(/^Home$/).click();
    await page.getByTestId('home').waitFor();
  };
  const endAs = async (ending: string) => {
    await app
      .button(/^End the (scuffle|scene)/)
      .first()
      .click();
    await page.getByRole('group', { name: 'Endings' }).getByRole('button', { name: ending }).click();
  };
  const confirm = async (outcome: string) => {
    await expect(sequel.getByRole('option', { selected: true })).toHaveText(outcome);
    await sequel.getByRole('button', { name: 'Confirm' }).click();
    await sequel.getByRole('button', { name: 'Take it back' }).waitFor();
    await app.button('Back to the campaign').click();
  };
  const savedBattle = async () => {
    await app.saved();
    const games = app.gameFiles().map((file) => JSON.parse(readFileSync(file, 'utf8')));
    const { rules, units } = games.sort((a, b) => b.began - a.began)[0].start;
    return [...rules.events.map(({ name }) => name), ...units.flatMap(({ group }) => group ?? [])];
  };

  await app.button('Run this campaign').click();
  await app.button('Play The Turnip Fields').click();
  await app.log.waitFor();
  const tv = await app.openTv();
  const site = (name: string) => tv.locator(`[data-site="${name}"]`);
  const nextOnTv = tv.getByTestId('tv-next');

  await test.step('a battle and a scene', async () => {
    const notes = page.getByTestId('secret-notes');
    const isWhole = (text: Locator) =>
      text.evaluate((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight + 1);
    expect(await isWhole(page.getByText('The Late Legion’s d6'))).toBe(true);
    expect(await isWhole(notes.getByRole('paragraph'))).toBe(true);
    await app.press('6', '1');
    await notes.getByRole('button', { expanded: false }).click();
    await battle.draw('9C');
    expect(await isWhole(notes.getByRole('paragraph'))).toBe(true);
    await battle.rule('The Home Guard wins');
    await confirm('The Guard saved the turnips');
    await expect(site('The Turnip Fields')).toContainText('The Guard saved the turnips');
    await expect(tv.locator('[data-site]')).toHaveCount(3);
    await expect(nextOnTv).toContainText('Because the Guard found a library card, the village is in the mood to help.');
    await app.button('Play The Village Hall').click();
    const line = page.getByRole('group', { name: 'Prepared lines' }).getByRole('button').first();
    const place = await line.boundingBox();
    await line.click();
    await expect(line).toHaveAttribute('aria-pressed', 'true');
    expect((await line.boundingBox()).y).toBe(place.y);
    await endAs('The crew did it');
    await expect(app.lastLine).toContainText('How it ended: The crew did it.');
    await confirm('Mabel was sitting on it');
  });

  await test.step('the scuffle decides the next battle', async () => {
    await app.button('Play The Mobile Library').click();
    await expect(app.button('Reveal all')).toBeVisible();
    await expect(page.getByLabel('Only you see this')).toHaveValue(/^Night 2\..*\nReveal a room/);
    await expect(page.getByLabel('Only you see this')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[data-name="Closing time"]')).toBeVisible();
    await expect(page.locator('[data-name="The turnstile alarm"]')).toHaveCount(0);
    await endAs('The crew won');
    await confirm('The crew pulled the plug');
    await expect(nextOnTv).toContainText('Next: Bandstand Hill');
    await expect(nextOnTv).toContainText('Because the Shush is off');
    await expect(next.getByRole('checkbox', { name: 'the Shush is off' })).toBeChecked();
    await next.getByRole('checkbox', { name: 'the Shush is off' }).click();
    await expect(nextOnTv).not.toContainText('the Shush is off');
    await app.press('Control+z');
    await expect(nextOnTv).toContainText('Because the Shush is off');
  });

  await test.step('exported and imported midway', async () => {
    const file = join(app.folder, 'midway.sorcampaign');
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, file);
    await app.button('Export').click();
    await expect(page.getByTestId('campaign-notice')).toContainText('Exported with 3 games');
    await app.button('Import').click();
    await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Long Overdue (copy)');
    await app.button('Play Bandstand Hill').click();
    await app.log.waitFor();
    expect(await savedBattle()).toEqual(['Oompah!', 'The Noise Complaint']);
    await home();
    await page.getByRole('heading', { level: 1 }).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Long Overdue(?! \(copy)/ })
      .click();
    await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Long Overdue');
  });

  await test.step('the scuffle’s ending is undone, and the battle is another', async () => {
    await app
      .button(/^The Mobile Library/)
      .first()
      .click();
    await page.getByTestId('recap').waitFor();
    while (await page.getByTestId('recap').isVisible()) {
      await app.button(/^Undo$/).click();
      await app.saved();
    }
    await home();
    await expect(site('The Mobile Library')).toContainText('Under way');
    await expect(site('Bandstand Hill')).toHaveCount(0);
    await app.press('Enter');
    await endAs('The crew got away');
    await confirm('The crew left in a hurry');
    await expect(nextOnTv).toContainText('Because the Shush is still on');
    await app.button('Play Bandstand Hill').click();
    await app.log.waitFor();
    expect(await savedBattle()).toEqual(['Shhh!']);
  });

  await test.step('to the end', async () => {
    await battle.rule('The Late Legion wins');
    await confirm('The Legion got its quiet');
    await app.button('Play The Returns Desk').click();
    await endAs('They talked it out');
    await confirm('Renewed for 400 years');
    await expect(nextOnTv).toContainText('The end');
    await expect(site('Whisper Ford')).toHaveCount(0);
    await expect(tv.getByTestId('tv-army')).toContainText(['1 win', '1 win']);
  });
});

test('a plan is made from nothing, and its undo outlasts a crash', async ({ app, scuffle }) => {
  const inspect = new Inspector(app);
  const editor = new ScenarioPage(app);
  const type = (label: string, text: string) => scuffle.type(label, text);
  await app.button('New campaign').click();
  await type('Name of the new campaign', 'Shields');
  await app.button('Plan').click();
  await app.button('A star field').click();
  await app.button('Add a place').click();
  await type('Name of the place', 'The Generator');
  await app.button('A new scuffle').click();
  await scuffle.addOpponent('Sentry', 2, 1);
  await scuffle.addOpponent('Engineer', 2, 1);
  await app.button('Let a flag change who is here').click();
  await app.button('Tie it to a flag').last().click();
  await type('Which flag', 'the shield is down');
  await app.button('Back to the plan').click();
  await expect(app.page.getByTestId('place-game')).toContainText('Sentry');

  const well = app.page.getByTestId('outcome-card').first();
  await well.getByLabel('Sets a flag').fill('the shield is down');
  await app.press('Enter');
  await app.button('Add a place that follows').click();
  await expect(app.page.getByLabel('Name of the place')).toHaveValue('A new place');
  await app.button('Remove the place').click();
  await app.page.getByRole('button', { name: 'The Generator', exact: true }).click();
  await app
    .button('Add a place that follows')
    .dragTo(app.page.getByTestId('chart'), { targetPosition: { x: 500, y: 150 } });
  await type('Name of the place', 'The Ridge');
  await app.page.getByLabel('A battle', { exact: true }).selectOption('The Three Beacons');
  await app.button('Edit the game').click();
  await editor.tab('Rules');
  await app.button('Your own').click();
  await app.button('Tie it to a flag').click();
  await type('Which flag', 'the shield is down');
  await editor.tab('Forces');
  await editor.click([9, 10]);
  await app.button('Tie it to a flag').click();
  await app.page.getByLabel('When it is there').selectOption('unless');
  await type('Which flag', 'the shield is down');
  await app.press('Escape', 'Escape');
  await app.button('Events').click();
  await app.button(/^Whiteout/).click();
  await app.button('Tie it to a flag').click();
  await app.page.getByLabel('Which flag').focus();
  await app.page.locator('datalist option[value="the shield is down"]').waitFor({ state: 'attached' });
  await type('Which flag', 'The Shield is down');
  await app.button('Done').click();
  await expect(app.page.getByRole('list', { name: 'Flags' })).toHaveText(
    /^\s*the shield is down\s*Changes The Generator and The Ridge\s*$/,
  );
  await inspect.console('the plan', app.page.getByTestId('plan'));

  await app.press('F9');
  await expect(app.page.locator('body')).not.toContainText('The Ridge');
  await app.press('F9');
  await app.saved();
  await app.kill();
  await app.start();
  await expect(app.page.getByTestId('next')).toContainText('The Generator');
  await inspect.console('what is next', app.page.getByTestId('next'));
  await app.button('Plan').click();
  const whiteoutTie = () =>
    app.page.evaluate(async () => {
      const { plan } = JSON.parse(await window.referee.request('plan.open', {})).value;
      return plan.places[1].game.prepared.rules.events[0].proviso;
    });
  expect(await whiteoutTie()).toEqual({ is: 'only if', flag: 'the shield is down' });
  await app.button('Undo').click();
  await expect.poll(whiteoutTie).toBeUndefined();

  await app.page.getByRole('checkbox', { name: 'the shield is down' }).click();
  await app.page.getByRole('button', { name: 'The Ridge', exact: true }).click();
  await app.button('Open it now').click();
  await app.button(/^Play$/).click();
  await expect(app.page.locator('[data-figure^=r]')).toHaveCount(5);
  await expect(app.page.getByTestId('rules-due')).toBeVisible();
  expect(inspect.faults).toEqual([]);
});
