import type { Page } from '@playwright/test';
import { expect, test } from './pages/fixtures';
import { groundFinished } from './pages/ground';

/** How many pixels change when the board, once it is at rest, is made to paint everything afresh. */
const strayPixels = async (page: Page) => {
  await groundFinished(page);
  return page.locator('[data-board] canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    const look = async () => {
      for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
      copy.clearRect(0, 0, width, height);
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, width, height).data;
    };
    const differences = (one, other, shades) => one.filter((level, at) => Math.abs(level - other[at]) > shades).length;
    let patched = await look();
    for (let next = await look(); differences(patched, next, 0) > 0; next = await look()) patched = next;
    // A board starts again when a font arrives.
    document.fonts.dispatchEvent(new Event('loadingdone'));
    // The edge of a patch shifts the smoothing of a line that crosses it, by up to 79 shades in these tests.
    return differences(patched, await look(), 80);
  });
};

for (const [name, zoom, notches] of [
  ['the whole table', 1, 0],
  ['a close-up in a zoomed window', 1.25, 2],
] as const) {
  test(`a drag leaves nothing behind on ${name}`, async ({ app, battle }) => {
    await battle.startAsRed();
    await app.electron.evaluate(
      ({ webContents }, zoom) => webContents.getAllWebContents()[0].setZoomFactor(zoom),
      zoom,
    );
    await expect.poll(() => app.page.evaluate(() => devicePixelRatio)).toBe(zoom);
    await battle.place([45, 11], [30, 24]);
    for (let notch = 0; notch < notches; notch++) await app.button('Zoom in').click();
    await battle.carry([30, 24], [27, 26]);
    const seen = new Set();
    for (const spot of [
      [20, 30],
      [14, 22],
      [38, 20],
      [46, 34],
      [30, 40],
      [33, 27],
    ] as const) {
      await battle.pointAt(spot);
      if (spot[0] === 14) await app.press('w', 'e');
      if (spot[0] === 30) await app.press('Backspace');
      expect(await strayPixels(app.page), `at ${spot}`).toBe(0);
      seen.add(await battle.panel('seen-by').textContent());
    }
    expect(seen.size).toBeGreaterThan(2);
    await app.press('Escape');
    expect(await strayPixels(app.page)).toBe(0);
  });
}

test('a glide and a volley leave nothing behind on the TV', async ({ app, battle }) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  await battle.place([45, 11], [38, 30]);
  await battle.place([41, 47], [38, 38]);
  await strayPixels(tv);
  // The end of a glide repaints everything, so the TV's clock is stopped on the way.
  await tv.evaluate(() => {
    const stoppedAt = performance.now();
    performance.now = () => stoppedAt + (window.passed ?? 0);
  });
  await battle.place([47, 49], [6, 40]);
  await strayPixels(tv);
  await tv.evaluate(() => (window.passed = 200));
  expect(await strayPixels(tv)).toBe(0);
  await tv.evaluate(() => delete performance.now);
  await battle.declare([38, 30], [38, 38]);
  await app.press('1', '2');
  await expect(app.lastLine).toContainText('hit Blue’s Colony Rifles for 2');
  expect(await strayPixels(tv)).toBe(0);
});

test('a step repaints all that it changes, on both windows', async ({ app, battle }) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  await battle.place([45, 11], [38, 30]);
  await battle.place([41, 47], [38, 38]);
  const steps = {
    damage: () => battle.edit('b2', '11 permanent'),
    token: () => battle.edit('r2', 'red token Put on red'),
    aim: () => battle.declare([38, 30], [38, 38]),
    'calling off': () => app.press('Escape'),
    move: () => battle.move([38, 30], [32, 26]),
    undo: () => app.press('Control+z'),
    hiding: () => battle.edit('r4', 'Hide it'),
    'hiding the secrets': () => app.button('Hide the secrets').click(),
    removal: () => battle.edit('b6', 'Remove'),
  };
  for (const [name, step] of Object.entries(steps)) {
    await step();
    await app.saved();
    expect(await Promise.all([app.page, tv].map(strayPixels)), name).toEqual([0, 0]);
  }
});

test('a unit that is hidden leaves the TV for good, even if its fade is cut short', async ({ app, battle }) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  await strayPixels(tv);
  // With the TV's clock stopped, the last frame of the fade is as solid as its first.
  await tv.evaluate(() => {
    const stoppedAt = performance.now();
    performance.now = () => stoppedAt + (window.passed ?? 0);
  });
  const endings = { r4: () => app.press(','), r2: () => tv.evaluate(() => (window.passed = 1000)) };
  for (const [id, end] of Object.entries(endings)) {
    const listed = await tv.locator('[data-figure]').count();
    await battle.edit(id, 'Hide it');
    await expect(tv.locator('[data-figure]')).toHaveCount(listed - 1);
    await strayPixels(tv);
    await end();
    await app.saved();
    expect(await strayPixels(tv), id).toBe(0);
  }
});

test('the keys for a card are there only while one is wanted', async ({ app, battle }) => {
  const keys = app.page.getByRole('group', { name: 'The card' });
  const events = app.page.getByRole('list', { name: 'Cards that trigger events' });
  await battle.startAsRed();
  for (const part of [keys, events]) await expect(part).toBeHidden();
  const focused = await app.page
    .locator('[aria-label="The card"] button')
    .evaluateAll((buttons) => buttons.map((button) => (button.focus(), document.activeElement === button)));
  expect(focused).toEqual(Array(17).fill(false));
  await app.press('p');
  for (const part of [keys, events]) await expect(part).toBeVisible();
  await keys.getByRole('button', { name: '8', exact: true }).click();
  await keys.getByRole('button', { name: '8 of clubs' }).click();
  await expect(app.log).toContainText('Blue drew the 8 of clubs');
  await expect(keys).toBeHidden();
});

test('a press shows nothing of a move, and a legal drop never offers to make it', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.pointAt([45, 11]);
  await app.page.mouse.down();
  await expect(battle.panel('move-length')).toBeAttached();
  await expect(battle.panel('move-length')).toBeHidden();
  await app.page.evaluate(() => {
    new MutationObserver(() => (window.offered ||= document.body.textContent.includes('Make the move'))).observe(
      document.body,
      { childList: true, subtree: true },
    );
  });
  await battle.pointAt([45, 16]);
  await expect(battle.panel('move-length')).toBeVisible();
  await app.page.mouse.up();
  await battle.actionDone();
  expect(await app.page.evaluate(() => window.offered)).toBe(false);
});
