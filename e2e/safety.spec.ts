import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chmodSync, existsSync, mkdirSync, truncateSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { App } from './pages/app';
import { expect, test } from './pages/fixtures';

test('a named restore point is previewed, restored, and undone with one click', async ({ app, battle }) => {
  const dialog = app.page.getByRole('dialog', { name: 'Restore points' });
  await battle.startAsRed();
  await app.button('Home').click();
  await app.button('Restore points').click();
  await dialog.getByLabel('Keep this moment as').fill('Before the charge');
  await app.press('Enter');
  await expect(dialog.getByTestId('points').getByRole('listitem')).toHaveText([/Before the charge/, /began/]);
  await app.press('Escape');
  await app.button('Resume the battle').click();
  await battle.move([13, 11], [13, 5]);
  await app.button('Home').click();

  await app.button('Restore points').click();
  await expect(dialog.getByTestId('preview')).toContainText(/Goes back to .*turn 1.* Now: .*turn 2/);
  await dialog.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(app.page.getByTestId('journal')).toContainText('turn 1');
  await app.button('Undo the restore').click();
  await expect(app.page.getByTestId('journal')).toContainText('turn 2');
});

test('a battle that is cut short is offered back, with what is missing', async ({ app, battle }) => {
  await battle.start('Market Day at Tolliver');
  await app.press('6', '1');
  await expect(battle.turn).toHaveText('Red · Turn 1');
  await app.saved();
  await battle.draw('9C');
  await app.saved();
  await app.close();
  truncateSync(app.gameFiles()[0], 2000);
  await app.start();
  await expect(app.page.getByTestId('problem')).toContainText('“Market Day at Tolliver” is damaged');
  await app.button('Use the good copy').click();
  await expect(app.page.getByTestId('report')).toContainText(/missing\. The damaged file is kept as .*set-aside/);
  await app.press('Enter');
  await expect(battle.turn).toHaveText('Red · Turn 1');
});

/** Root is not bound by permissions, but can mount a disk that is small enough to fill. */
function breakableDisk(app: App) {
  const campaigns = join(app.folder, 'campaigns');
  if (process.getuid?.() !== 0) {
    const allow = (mode: number) => chmodSync(dirname(app.gameFiles()[0]), mode);
    return {
      reason: 'the folder may not be written to',
      spoil: () => allow(0o555),
      repair: () => allow(0o755),
      remove() {},
    };
  }
  mkdirSync(campaigns, { recursive: true });
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=1m', 'none', campaigns]).status === 0;
  test.skip(!mounted, 'Root may not mount a small disk here.');
  const ballast = join(campaigns, 'BALLAST');
  return {
    reason: 'the disk is full',
    spoil() {
      // A save would otherwise find room by dropping the previous one.
      const previous = `${app.gameFiles()[0]}.prev`;
      if (existsSync(previous)) unlinkSync(previous);
      expect(() => appendFileSync(ballast, Buffer.alloc(2 ** 21))).toThrow('ENOSPC');
    },
    repair: () => unlinkSync(ballast),
    remove: () => execFileSync('umount', ['--lazy', campaigns]),
  };
}

test('when saving fails, play goes on, saving is retried, and quitting offers an export', async ({ app, battle }) => {
  test.skip(process.platform === 'win32', 'Windows ignores the mode of a folder.');
  const disk = breakableDisk(app);
  const rescue = join(app.folder, 'rescue.zip');
  try {
    await battle.startAsRed();
    await app.saved();
    disk.spoil();
    await battle.move([13, 11], [13, 5]);
    await expect(app.page.getByRole('alert')).toContainText(`Not saved: ${disk.reason}`);
    disk.repair();
    await app.saved();
    await expect(app.page.getByRole('alert')).toHaveCount(0);
    expect(app.errorLog()).toContain(`[saving] ${disk.reason}`);

    disk.spoil();
    await battle.rule('Blue wins');
    await expect(app.page.getByTestId('save')).toHaveText('Not saved');
    // Playwright cannot press the system's own dialogs.
    const quit = (...presses: string[]) =>
      app.electron.evaluate(
        ({ BrowserWindow, dialog }, { presses, filePath }) =>
          new Promise<string[]>((resolve) => {
            const shown: string[] = [];
            dialog.showSaveDialog = async () => ({ canceled: false, filePath });
            dialog.showMessageBox = async (_, { message, detail, buttons }) => {
              if (shown.push(`${message} ${detail}`) === presses.length) {
                resolve(shown);
                await new Promise((replied) => setTimeout(replied, 200));
              }
              return { response: buttons.indexOf(presses[shown.length - 1]) };
            };
            BrowserWindow.getAllWindows()[0].close();
          }),
        { presses, filePath: rescue },
      );
    const closed = app.electron.waitForEvent('close');
    expect(await quit('Export elsewhere…', 'Quit')).toEqual([
      expect.stringContaining(disk.reason),
      expect.stringContaining(rescue),
    ]);
    await closed;
    disk.repair();
  } finally {
    disk.remove();
  }

  await app.start();
  await app.page.evaluate((file) => window.referee.request('campaign.import', { file }), rescue);
  await app.page.reload();
  await expect(app.page.getByTestId('journal')).toContainText('Blue won');
});

test('a second launch ends at once, and brings the first back from being minimised', async ({ app }) => {
  const first = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((w) => w.isMinimized()));
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize());
  await expect.poll(first).toEqual([true]);
  const flags = process.platform === 'linux' ? ['--no-sandbox'] : [];
  const second = spawn(process.env.SOR_ELECTRON_PATH, [...flags, '.', `--user-data-dir=${app.folder}`], {
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(first).toEqual([false]);
});

test('both windows come back in the same battle after a crash, and the log has their errors', async ({
  app,
  battle,
}) => {
  await battle.startAsRed();
  await (await app.openTv()).getByTestId('tv-turn').waitFor();
  // Playwright loses a page that has crashed, so the windows are read through the main process.
  const inWindows = (script: string) =>
    app.electron.evaluate(({ BrowserWindow }, script) => {
      const pages = BrowserWindow.getAllWindows().map(({ webContents }) => webContents);
      return Promise.all(
        pages.map((page) => (page.isCrashed() || page.isLoading() ? null : page.executeJavaScript(script))),
      );
    }, script);
  await inWindows('window.isFirstLife = true; void setTimeout(() => { throw new Error("Boom"); })');
  await app.electron.evaluate(() => void Promise.reject(new Error('Bang')));
  await expect
    .poll(() =>
      app
        .errorLog()
        .match(/\[\w+\](?= .*Error: (Boom|Bang))/g)
        ?.sort(),
    )
    .toEqual(['[console]', '[main]', '[projector]']);
  await expect.poll(() => app.errors).toEqual([expect.stringContaining('Boom'), expect.stringContaining('Boom')]);
  app.errors.length = 0;

  const pids = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((w) => w.webContents.getOSProcessId()),
  );
  // A window without a process has the id 0, which would kill the test run's whole group.
  expect(pids).not.toContain(0);
  for (const pid of pids) process.kill(pid, 'SIGKILL');
  await expect.poll(() => app.errorLog().match(/process ended/g)).toHaveLength(2);
  const turn = expect.stringContaining('Red · Turn 1');
  await expect
    .poll(() =>
      inWindows(
        'window.isFirstLife ?? document.querySelector("[data-testid=turn], [data-testid=tv-turn]")?.textContent',
      ),
    )
    .toEqual([turn, turn]);
});

test('the Help menu and the home screen both lead to the data and the log', async ({ app, battle }) => {
  await battle.startAsRed();
  await app.button('Home').click();
  await app.page.getByTestId('home').waitFor();
  const barIsShown = await app.electron.evaluate(({ BrowserWindow, Menu, shell }) => {
    globalThis.opened = [];
    shell.openPath = async (path) => (globalThis.opened.push(path), '');
    for (const id of ['data', 'log']) Menu.getApplicationMenu().getMenuItemById(id).click();
    return process.platform !== 'darwin' && BrowserWindow.getAllWindows()[0].isMenuBarVisible();
  });
  expect(barIsShown).toBe(false);
  await app.button('Restore points').click();
  await app.button('Show the data folder').click();
  await app.button('Open the error log').click();
  const places = [app.folder, join(app.folder, 'logs', 'errors.log')];
  await expect.poll(() => app.electron.evaluate(() => globalThis.opened)).toEqual([...places, ...places]);
});
