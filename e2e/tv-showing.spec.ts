import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, renameSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { TvPanel } from './pages/tv';

test.beforeEach(needsTwoDisplays);

const plain = (colour: string) => ({
  name: `${colour} letter.png`,
  mimeType: 'image/png',
  buffer: execFileSync('convert', ['-size', '160x90', `xc:${colour}`, 'png:-']),
});

test('a briefing and handouts go up on request, and whatever fails gives the title card', async ({ app, scuffle }) => {
  const panel = new TvPanel(app);
  await scuffle.startExample();
  const tv = await app.tvAfter(() => panel.choose('Show', 'Briefing'));
  await expect(tv.getByTestId('tv-briefing')).toContainText('Up against: Ravenous Bugblatter Beast.');
  await expect(tv.getByTestId('tv-briefing')).not.toContainText('toxic');
  const pickers = panel.dialog.locator('input[type=file]');
  await pickers.last().setInputFiles(plain('blue'));
  await expect(panel.button('Show blue letter')).toBeVisible();
  await expect(tv.getByTestId('tv-briefing')).toBeVisible();
  await app.press('F9');
  await expect(panel.button('Show blue letter')).toHaveCount(0);
  await app.press('F9');
  await panel.choose('Show');
  await pickers.first().setInputFiles(plain('red'));
  await expect.poll(() => panel.previewColour()).toEqual([1, 0, 0]);
  await panel.close();
  await app.button('Back to the game').click();
  await expect(scuffle.card('Quinn', tv)).toBeVisible();

  await app.crashAndResume();
  const again = await app.openTv();
  await panel.choose('Show');
  await expect(panel.button('Show red letter').locator('img')).toHaveJSProperty('naturalWidth', 160);
  const files = readdirSync(app.folder, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => name.endsWith('.webp'))) unlinkSync(join(app.folder, file));
  await panel.choose('Show red letter');
  await expect(again.getByTestId('tv-title')).toBeVisible();
  await panel.choose('The game');
  await expect(scuffle.card('Quinn', again)).toBeVisible();
  await again.evaluate(async () => {
    dispatchEvent(new ErrorEvent('error', { message: 'ResizeObserver loop completed' }));
    await new Promise(requestAnimationFrame);
  });
  await expect(again.getByTestId('tv-title')).toHaveCount(0);

  const look = { margin: 0, textSize: 'medium', reducedMotion: false, pixelsPerCm: 20, trueScale: null };
  await app.electron.evaluate(
    ({ webContents }, message) =>
      webContents
        .getAllWebContents()
        .find((each) => each.getURL().includes('/projector/'))
        .send('table', JSON.stringify(message)),
    { view: { kind: 'battle' }, focus: null, overlay: [], look, cuts: 0 },
  );
  await expect(again.getByTestId('tv-title')).toBeVisible();
  await panel.close();
  await app.press('t');
  await expect(again.getByTestId('tv-round')).toContainText('Round 1');
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('404'), expect.stringContaining('TypeError')]);
});

test('a frozen TV keeps its picture in another campaign, and the display is kept awake', async ({ app, scuffle }) => {
  const panel = new TvPanel(app);
  await app.electron.evaluate(({ powerSaveBlocker }) => {
    const { start } = powerSaveBlocker;
    globalThis.blockers = new Map();
    powerSaveBlocker.start = (type) => {
      const id = start.call(powerSaveBlocker, type);
      globalThis.blockers.set(id, type);
      return id;
    };
  });
  const blockers = () =>
    app.electron.evaluate(({ powerSaveBlocker }) =>
      [...globalThis.blockers].flatMap(([id, type]) => (powerSaveBlocker.isStarted(id) ? [type] : [])),
    );
  const reopen = async () => {
    expect(await blockers()).toEqual(['prevent-display-sleep']);
    await app.press('F5');
    await expect.poll(blockers).toEqual([]);
    return app.openTv();
  };

  await scuffle.startExample();
  const tv = await app.openTv();
  await panel.choose('Show');
  await panel.dialog.locator('input[type=file]').first().setInputFiles(plain('red'));
  await tv.getByTestId('tv-handout').waitFor();
  await panel.close();
  await app.press('f');
  await scuffle.home();
  await app.button('New campaign').click();
  await scuffle.type('Name of the new campaign', 'Another');
  await app.page.getByRole('heading', { name: 'Another' }).waitFor();
  await expect((await reopen()).getByTestId('tv-handout')).toHaveJSProperty('width', 160);

  // As when the disk has refused a campaign its own copy of a library picture.
  const [file] = readdirSync(app.folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.webp'),
  );
  const library = join(app.folder, 'library', 'assets');
  mkdirSync(library, { recursive: true });
  renameSync(join(app.folder, file), join(library, basename(file)));
  await expect((await reopen()).getByTestId('tv-handout')).toHaveJSProperty('width', 160);
});

test('both windows are still when the system asks for reduced motion', async ({ app, battle }) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  await expect.poll(() => tv.evaluate(() => innerWidth)).toBe(1920);
  await new TvPanel(app).choose('Picture', 'My view', 'Close');
  const board = tv.locator('[data-board]');
  await board.evaluate((element) => {
    window.seen = { seconds: [], scales: new Set() };
    addEventListener('animationend', ({ elapsedTime }) => window.seen.seconds.push(elapsedTime));
    new MutationObserver(() => window.seen.scales.add(element.dataset.scale)).observe(element, {
      attributeFilter: ['data-scale'],
    });
  });
  const buttonFade = async () => {
    await app.button('Zoom in').hover();
    return app.button('Zoom in').evaluate((each) => parseFloat(getComputedStyle(each).transitionDuration));
  };
  const seen = () => tv.evaluate(() => ({ seconds: window.seen.seconds, scales: window.seen.scales.size }));
  const drawCard = async (card) => {
    await tv.evaluate(() => (window.seen.seconds = []));
    await app.press('p');
    await battle.draw(card);
    await expect.poll(async () => (await seen()).seconds).not.toEqual([]);
    return Math.max(...(await seen()).seconds);
  };
  expect(await drawCard('8C')).toBeGreaterThan(0);
  expect(await buttonFade()).toBeGreaterThan(0);

  for (const window of [app.page, tv]) await window.emulateMedia({ reducedMotion: 'reduce' });
  await app.press(',');
  await expect.poll(() => tv.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await drawCard('7C')).toBe(0);
  expect(await buttonFade()).toBe(0);
  await tv.evaluate(() => window.seen.scales.clear());
  const before = await board.getAttribute('data-scale');
  await app.press('+');
  await expect(board).not.toHaveAttribute('data-scale', before);
  await drawCard('6C');
  expect((await seen()).scales).toBe(1);
});

test('the TV follows the referee or the action, and animates unless it is told not to', async ({ app, battle }) => {
  const panel = new TvPanel(app);
  await battle.startAsRed();
  await battle.place([41, 47], [39, 5]);
  const tv = await app.openTv();
  await expect.poll(() => tv.evaluate(() => innerWidth)).toBe(1920);
  const tableSeenCm = () =>
    tv
      .locator('[data-board]')
      .evaluate((board) => Math.min(board.clientWidth, board.clientHeight) / board.dataset.scale);
  await panel.choose('Picture', 'My view', 'Close');
  await app.press('+', '+', '+');
  await expect.poll(tableSeenCm).toBeLessThan(30);
  await app.press('Home');
  await expect.poll(tableSeenCm).toBeGreaterThan(60);
  await panel.choose('Picture', 'The action', 'Close');

  // Slowed down, so that an animation that has begun is still there to be found.
  await tv.addStyleTag({ content: ':root { --move: 100s; --reveal: 100s }' });
  const playing = () =>
    tv.evaluate(() => document.getAnimations().flatMap((each) => each.animationName?.split('-').at(-1) ?? []));
  await battle.declare([45, 11], [39, 5], [39, 13]);
  await app.press('8', '3');
  await expect.poll(playing).toContain('tumble');
  await expect.poll(tableSeenCm).toBeCloseTo(40);
  await app.keysDone();
  await app.press(',');
  await expect.poll(playing).toEqual([]);
  await battle.draw('8C');
  await expect.poll(playing).toContain('flip');

  await app.press('f');
  await battle.rule('Red wins');
  await app.press('f');
  await tv.getByTestId('tv-result').waitFor();
  expect(await playing()).toEqual([]);
  const winAgain = async () => {
    await app.press('Control+z');
    await tv.getByTestId('tv-result').waitFor({ state: 'detached' });
    await app.press('Control+Shift+z');
    await tv.getByTestId('tv-result').waitFor({ state: 'attached' });
  };
  await winAgain();
  expect(await playing()).toContain('land');
  await panel.choose('Picture');
  await panel.dialog.getByLabel('No animations').check();
  await panel.close();
  await winAgain();
  expect(await playing()).toEqual([]);

  await panel.choose('Picture');
  const textHeight = () =>
    tv
      .getByTestId('tv-force-red')
      .getByText('Colony Rifles')
      .evaluate((name) => parseFloat(getComputedStyle(name).fontSize));
  const medium = await textHeight();
  await panel.choose('Large');
  await expect.poll(textHeight).toBeGreaterThan(1.1 * medium);
  await panel.choose('Small');
  await expect.poll(textHeight).toBeLessThan(0.9 * medium);
  await panel.choose('Medium');
  await panel.type('Margin', 5);
  await expect.poll(() => tv.locator('main').boundingBox()).toEqual({ x: 96, y: 54, width: 1728, height: 972 });
  await panel.choose('My view', 'Close');
  await app.press('+', '+');
  await expect.poll(tableSeenCm).toBeLessThan(36);
  const at1080 = await tableSeenCm();
  for (const height of [2160, 720]) {
    await tv.setViewportSize({ width: (height * 16) / 9, height });
    await expect(tv.locator('main')).toHaveCSS('height', `${height * 0.9}px`);
    await expect.poll(async () => Math.abs((await tableSeenCm()) / at1080 - 1)).toBeLessThan(0.01);
  }
  await app.button('Home').click();
  await tv.getByTestId('tv-title').waitFor();
  await panel.choose('Show', 'Result');
  await expect(tv.getByTestId('tv-outcome')).toContainText('Red wins!');
});
