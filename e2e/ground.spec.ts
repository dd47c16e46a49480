import { expect, test } from './pages/fixtures';
import { colourAt, groundFinished } from './pages/ground';
import { ScenarioPage } from './pages/scenario';
import { TV } from './pages/tv';

const isWater = ({ red, blue }) => blue > red + 40;

test('the painted ground follows a piece that is moved, undone and looked at closely', async ({ app }) => {
  const editor = new ScenarioPage(app);
  const water = async () => [await colourAt(app.page, [15, 30]), await colourAt(app.page, [42, 30])].map(isWater);
  await editor.startBlank();
  expect(await water()).toEqual([false, false]);
  await editor.stamp('Water', [15, 30]);
  await expect.poll(water).toEqual([true, false]);
  await editor.drag([15, 30], [42, 30]);
  await expect.poll(water).toEqual([false, true]);
  await app.press('Control+z');
  await expect.poll(water).toEqual([true, false]);
  await app.button('Zoom in').click();
  await app.press('Control+Shift+z');
  await expect.poll(water).toEqual([false, true]);
});

test('the TV shows who holds an objective, outlines terrain for an attack, and paints a table once', async ({
  app,
  battle,
}) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  await expect.poll(() => tv.evaluate(() => innerWidth)).toBe(TV.width);
  const TOWN_EDGE = [27, 36] as const;
  const redness = async () => {
    const { red, blue } = await colourAt(tv, TOWN_EDGE);
    return red - blue;
  };
  const free = await redness();
  await battle.place([45, 11], [32, 29]);
  await expect.poll(redness).toBeGreaterThan(free + 20);
  await app.press('Control+z');
  await expect.poll(redness).toBe(free);

  const POOL_EDGE = [45, 31.5] as const;
  await battle.place([45, 11], [22, 48]);
  await battle.place([41, 47], [22, 54]);
  const plain = await colourAt(tv, POOL_EDGE);
  await battle.declare([22, 48], [22, 54]);
  await expect.poll(() => colourAt(tv, POOL_EDGE)).not.toEqual(plain);
  // The first calls the attack off, and the second puts the unit down.
  await app.press('Escape', 'Escape');
  await expect.poll(() => colourAt(tv, POOL_EDGE)).toEqual(plain);

  await groundFinished(app.page);
  await app.page.locator('header button').first().click();
  await app.page.evaluate(() => {
    window.grounds = [];
    const note = () => window.grounds.push(document.querySelector('[data-board] [data-ground]')?.dataset.ground);
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ['data-ground'] });
  });
  await app.button('Resume the battle').click();
  await expect.poll(() => app.page.evaluate(() => window.grounds.filter(Boolean))).toEqual(['finished']);
});
