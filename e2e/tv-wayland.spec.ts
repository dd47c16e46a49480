import { rm } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { App } from './pages/app';
import { BattlePage } from './pages/battle';
import { hasSway, Sway } from './pages/sway';
import { TvPanel } from './pages/tv';

test.skip(!hasSway(), 'This system has no sway, the Wayland compositor that the test runs under.');

const ON_THE_LAPTOP = { output: 'HEADLESS-1', fullScreen: false };

test('under Wayland the TV never covers the console, which says how to move it', async () => {
  const sway = new Sway();
  const app = new App();
  const panel = new TvPanel(app);
  try {
    app.env = (await sway.start()).env;
    await app.start();
    await new BattlePage(app).startAsRed();
    const tv = await app.openTv();
    await expect(tv.getByTestId('tv-turn')).toContainText('Red · Turn 1');
    await expect(panel.banner).toContainText('Drag the TV’s window to the other display and press F11');
    await expect.poll(() => sway.windows()).toEqual([ON_THE_LAPTOP, ON_THE_LAPTOP]);
    await expect.poll(() => panel.previewIsBlank()).toBe(false);

    sway.tell('[title="TV$"] move to output HEADLESS-2');
    await app.electron.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows().find(({ title }) => title.endsWith('TV'));
      webContents.sendInputEvent({ type: 'keyDown', keyCode: 'F11' });
    });
    await expect.poll(() => sway.windows()).toEqual([ON_THE_LAPTOP, { output: 'HEADLESS-2', fullScreen: true }]);
    await expect(panel.banner).toBeHidden();
    await panel.choose('Display');
    await expect(panel.button(/1920 × 1080/)).toHaveAttribute('aria-pressed', 'true');

    await app.tvAfter(() => panel.choose('In a window on this screen'));
    await expect.poll(() => sway.windows()).toEqual([ON_THE_LAPTOP, ON_THE_LAPTOP]);
    await expect(panel.banner).toBeHidden();
    expect(app.errors).toEqual([]);
  } finally {
    await app.close();
    await sway.stop();
    await rm(app.folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
