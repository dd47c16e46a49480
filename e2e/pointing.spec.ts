import { expect, test } from './pages/fixtures';

test('the players see the referee’s pointer, pings and sketches, and only what is shared', async ({ app, battle }) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  await tv.evaluate(() => window.projector.subscribe((message) => (window.overlay = JSON.parse(message).overlay)));
  const kinds = () => tv.evaluate(() => window.overlay.map(({ kind }) => kind));

  await app.press('i');
  await battle.click([30, 30]);
  const [board, ping] = [tv.locator('[data-board]'), tv.locator('[data-ink=ping] circle').last()];
  const middle = async (origin) =>
    Number(await board.getAttribute(origin)) + 30 * Number(await board.getAttribute('data-scale'));
  expect(Math.abs(Number(await ping.getAttribute('cx')) - (await middle('data-origin-x')))).toBeLessThan(3);
  await battle.drag([10, 40], [25, 30]);
  await app.press('Escape');
  await expect(tv.locator('[data-ink=sketch]')).toHaveCount(1);
  await expect(tv.locator('[data-ink=pointer]')).toHaveCount(0);
  await app.press('Delete');
  await expect.poll(kinds).toEqual([]);

  await app.press('m');
  await battle.drag([5, 30], [15, 30]);
  await expect.poll(kinds).toEqual([]);
  await app.press('Enter');
  await expect.poll(kinds).toEqual(['ruler']);
});

test('in a scuffle the referee sketches on a picture of the TV', async ({ app, scuffle }) => {
  await scuffle.startExample();
  const tv = await app.openTv();
  await app.page.getByTestId('tv-preview').getByRole('img').waitFor();
  await app.press('i');
  const picture = app.page.getByTestId('pointing');
  await picture.getByRole('img').waitFor();
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: width / 4, y: height / 2 } });
  const across = Number(await tv.locator('[data-ink=ping] circle').last().getAttribute('cx'));
  expect(across / (await tv.evaluate(() => innerWidth))).toBeCloseTo(0.25, 2);
  await picture.dragTo(picture, { sourcePosition: { x: 50, y: 50 }, targetPosition: { x: 300, y: 200 } });
  await expect(tv.locator('[data-ink=sketch]')).toHaveCount(1);
  await app.press('Escape');
  await expect(tv.locator('[data-ink=sketch]')).toHaveCount(0);
});
