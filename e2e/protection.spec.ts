import { mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from './pages/app';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { TvPanel } from './pages/tv';

const ask = (app: App, name: string, request = {}) =>
  app.page.evaluate(
    async ([name, request]) => JSON.parse(await window.referee.request(name, request)).value,
    [name, request],
  );

test('a battle that is replaced during play is kept beside the app’s own, and the referee chooses', async ({
  app,
  battle,
}) => {
  await battle.startAsRed();
  await app.saved();
  const [file] = app.gameFiles();
  writeFileSync(file, JSON.stringify({ ...app.savedGame(), note: 'From the other laptop' }));
  await battle.move([13, 11], [13, 5]);
  await expect(app.page.getByRole('alert')).toContainText('Both versions are kept');
  await app.button('Home').click();
  await expect(app.page.getByTestId('problem')).toContainText('has two versions');
  await app.button('Keep both').click();
  await expect(app.page.getByTestId('journal')).toContainText(/\(other version\)/);
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  expect(
    app
      .gameFiles()
      .map((each) => JSON.parse(readFileSync(each, 'utf8')).note)
      .sort(),
  ).toEqual(['', 'From the other laptop']);
});

test('a deleted scenario comes back, and the library is restored and that undone', async ({ app }) => {
  const id = await ask(app, 'scenario.create', { table: 'Market Day at Tolliver' });
  await expect.poll(async () => (await ask(app, 'status')).save.is).toBe('saved');
  await ask(app, 'points.make', { name: 'Fresh', isLibrary: true });
  unlinkSync(join(app.folder, 'library', 'scenarios', `${id}.json`));
  await app.page.reload();
  await expect(app.page.getByTestId('problem')).toContainText('“Market Day at Tolliver (copy)” is missing');
  await app.button('Use the good copy').click();
  await expect(app.page.getByTestId('report')).toContainText('was missing');

  const scenario = await ask(app, 'scenario.open', { id });
  await ask(app, 'scenario.save', { id, scenario: { ...scenario, table: { ...scenario.table, terrain: [] } } });
  await ask(app, 'campaign.create', { name: 'The Rim' });
  await app.page.reload();
  await app.button('Restore points').click();
  await app.button('The library').click();
  await app.button(/Fresh/).click();
  await expect(app.page.getByTestId('preview')).toContainText('Now: 0 pieces of terrain');
  await app.page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(app.button('Undo the restore')).toBeVisible();
  expect(await ask(app, 'scenario.open', { id })).toEqual(scenario);
  await app.button(/^Scenarios$/).click();
  await app.button(/^Home$/).click();
  await app.button('Undo the restore').click();
  await expect(app.page.getByTestId('report')).toContainText('The restore is undone');
  await expect(app.button('Undo the restore')).toHaveCount(0);
  expect((await ask(app, 'scenario.open', { id })).table.terrain).toEqual([]);
});

test('a second folder is offered after two nights, and a shutdown waits for the last words and their copy', async ({
  app,
  battle,
}) => {
  await battle.startAsRed();
  await app.saved();
  await app.close();
  const game = app.savedGame();
  const nights = [{ at: '2020-03-01T19:00:00.000Z', step: 0 }, ...game.nights];
  writeFileSync(app.gameFiles()[0], JSON.stringify({ ...game, nights }));
  await app.start();
  const stick = `${app.folder}-stick`;
  mkdirSync(stick);
  try {
    await app.electron.evaluate(({ dialog }, folder) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
    }, stick);
    const notice = app.page.getByTestId('second-folder-notice');
    await expect(notice).toContainText('on one disk');
    await app.button('Choose a folder').click();
    await expect(notice).toContainText(/Copied to your second folder on \d/);
    const [first] = readdirSync(stick);
    expect(first).toMatch(/^My campaign \d{4}-\d\d-\d\d\.sorcampaign$/);
    await app.button('Restore points').click();
    await expect(app.page.getByTestId('second-folder')).toContainText(stick);
    await app.press('Escape');

    await app.page.getByLabel('For next time').fill('The egg hatches');
    const closed = app.electron.waitForEvent('close');
    // Only Windows sends this event, so the test sends it instead.
    const isHeldUp = await app.electron.evaluate(({ BrowserWindow }) => {
      let isPrevented = false;
      BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault: () => (isPrevented = true) });
      return isPrevented;
    });
    expect(isHeldUp).toBe(true);
    await closed;

    await rm(app.folder, { recursive: true, maxRetries: 5 });
    await app.start();
    await ask(app, 'campaign.import', {
      file: join(
        stick,
        readdirSync(stick).find((name) => name !== first),
      ),
    });
    await app.page.reload();
    await expect(app.page.getByLabel('For next time')).toHaveValue('The egg hatches');
  } finally {
    await rm(stick, { recursive: true, force: true });
  }
});

test('a handout with too many pixels is refused unopened', async ({ app, scuffle }) => {
  needsTwoDisplays();
  const panel = new TvPanel(app);
  await scuffle.startExample();
  await app.tvAfter(() => panel.choose('Show', 'Briefing'));
  await panel.dialog
    .locator('input[type=file]')
    .last()
    .setInputFiles(join(import.meta.dirname, 'pages', '20000-pixels.png'));
  await expect(app.page.getByRole('alert')).toContainText(
    '20000-pixels.png is 20,000 × 20,000 pixels; the limit is 16,384 a side',
  );
  await expect.poll(() => app.errors).toHaveLength(1);
  app.errors.length = 0;
});
