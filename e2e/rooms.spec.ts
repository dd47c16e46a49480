import type { Page } from '@playwright/test';
import { expect, test } from './pages/fixtures';
import { groundFinished } from './pages/ground';
import { Inspector } from './pages/inspector';
import { cottageMap, MapsPage, quarterAt } from './pages/maps';
import { cutOff, TvPanel } from './pages/tv';

/** Runs in a window. The colours of a picture's halves, to the nearest corner of the colour cube; null if it is refused. */
async function coloursServed(picture: string) {
  const response = await fetch(`picture://campaign/${picture}`);
  if (!response.ok) return null;
  const bitmap = await createImageBitmap(await response.blob());
  const ctx = new OffscreenCanvas(480, 480).getContext('2d');
  ctx.drawImage(bitmap, 0, 0);
  const coloursIn = (top: number, height: number) => {
    const { data } = ctx.getImageData(0, top, 480, height);
    const counts = new Map<string, number>();
    for (let at = 0; at < data.length; at += 4) {
      const colour = [0, 1, 2].map((part) => Number(data[at + part] > 110)).join('');
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    return counts;
  };
  const main = (counts: Map<string, number>) => [...counts.keys()].filter((each) => counts.get(each) > 50_000).sort();
  // The wall runs along row 240, and 0.2 cm of its far side, under two pixels, is revealed with it.
  const [north, south] = [coloursIn(0, 240), coloursIn(242, 238)];
  return { north: main(north), south: main(south), inSouth: south.size };
}

/** Gathers all that the TV is sent from now on. */
async function listenTo(tv: Page) {
  await tv.evaluate(() => window.projector.subscribe((message) => (window.heard = (window.heard ?? '') + message)));
  return () => tv.evaluate(() => window.heard ?? '');
}

const SCREENS = [
  [1024, 768],
  [1080, 1920],
  [2560, 1080],
  [1920, 1080],
];

const lastPicture = (text: string) => text.match(/[0-9a-f]{64}\.masked\.jpg/g)?.at(-1);

test('a map is revealed room by room, and the TV is served no pixel of the rest', async ({ app, scuffle, battle }) => {
  const inspect = new Inspector(app);
  const [RED, GREEN, BLUE, YELLOW, DARK] = ['100', '010', '001', '110', '000'];
  const onlyNorth = { north: [GREEN, RED], south: [DARK], inSouth: 1 };
  let tv = await app.openTv();
  const heard = await listenTo(tv);

  await app.button('New scuffle').click();
  await scuffle.addHeroes('Quinn');
  await scuffle.addOpponent('Lurker', 4, 1);
  await app.button('Play on a map').click();
  const [maps, file] = [new MapsPage(app), scuffle.dialog.locator('input[type=file]')];
  await file.setInputFiles(maps.file('notes.uvtt', 'not a map'));
  await expect(scuffle.dialog.getByRole('alert')).toContainText('notes.uvtt cannot be used');
  await file.setInputFiles(maps.file('cottage.dd2vtt', cottageMap()));
  await inspect.console('setting a map up', app.button('Reveal all'));
  await app.press('Tab', 'Tab', ...Array(8).fill('ArrowDown'), 'Enter');
  await battle.click([10, 10]);
  await expect(app.button('Cover all')).toBeEnabled();
  await app.button('Done').click();
  await scuffle.begin();
  await app.saved();
  const whole = app.savedGame().start.map.table.picture;

  await expect(scuffle.card('Quinn', tv)).toBeVisible();
  await expect(app.page.getByTestId('under-cover')).toContainText('Lurker');
  await expect.poll(() => quarterAt(tv, 5, 5)).toBe('nw');
  const masked = lastPicture(await heard());
  expect(await tv.evaluate(coloursServed, masked)).toEqual(onlyNorth);
  expect(await tv.evaluate(coloursServed, whole)).toBeNull();
  expect(await app.page.evaluate(coloursServed, whole)).toMatchObject({ south: [BLUE, YELLOW] });
  expect(await heard()).not.toMatch(new RegExp(`Lurker|cottage|${whole}`));
  expect(await tv.evaluate(cutOff)).toEqual([]);

  await app.press('m', 'F9');
  await expect(app.button('Reveal all')).toBeHidden();
  await expect.poll(() => quarterAt(app.page, 5, 5)).toBe('nw');
  await groundFinished(app.page);
  expect(await quarterAt(app.page, 5, 55)).toBeUndefined();
  await app.press('F9');

  await app.button('Rooms').click();
  await battle.click([5, 55]);
  await expect(scuffle.card('Lurker', tv)).toBeVisible();
  await expect.poll(() => quarterAt(tv, 5, 55)).toBe('sw');
  await app.press('Control+z');
  await expect(scuffle.card('Lurker', tv)).toBeHidden();
  expect(await tv.evaluate(coloursServed, whole)).toBeNull();

  await app.page.getByRole('button', { name: 'Reveal', exact: true }).click();
  await battle.drag([5, 25], [5, 45]);
  await expect(app.lastLine).toContainText('More of the map was revealed');
  await app.crashAndResume();
  tv = await app.openTv();
  await expect.poll(() => quarterAt(tv, 5, 40)).toBe('sw');
  expect(await quarterAt(tv, 20, 40)).toBeUndefined();

  await app.press('t', '3', '4');
  await expect(scuffle.card('Quinn', tv)).toContainText('Trading Blows');
  for (const [width, height] of SCREENS) {
    await tv.setViewportSize({ width, height });
    expect(await tv.evaluate(cutOff)).toEqual([]);
    const [board, crew] = [
      await tv.locator('[data-board]').boundingBox(),
      await scuffle.card('Quinn', tv).boundingBox(),
    ];
    expect((board.width * board.height) / (width * height)).toBeGreaterThan(0.6);
    expect(crew.x >= board.x + board.width || crew.y >= board.y + board.height).toBe(true);
  }

  await test.step('at true scale, an offered Snag leaves the board where it is', async () => {
    const panel = new TvPanel(app);
    await panel.choose('True scale');
    await panel.type('Diagonal', 55);
    await panel.close();
    await tv.getByTestId('tv-map').waitFor({ state: 'detached' });
    const before = await tv.locator('[data-board]').boundingBox();
    await app.press('3', '1');
    await app.button('Let them choose').click();
    await expect(tv.getByTestId('tv-offer')).toContainText('Choose your Snag');
    expect(await tv.locator('[data-board]').boundingBox()).toEqual(before);
    expect(await tv.evaluate(cutOff)).toEqual([]);
  });

  expect(inspect.faults).toEqual([]);
  // The windows log each picture that is refused.
  app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes('404')));
});
