import { test } from './pages/fixtures';
import { groundFinished } from './pages/ground';
import { TvPanel } from './pages/tv';
const shot = async (p, n) => {
  await p.waitForTimeout(500);
  await groundFinished(p);
  await p.screenshot({ path: `/tmp/shots/terrain/${n}.png` });
};
test('zz shots', async ({ app, battle }) => {
  test.setTimeout(110000);
  let tv,
    i = 0;
  for (const name of ['Beacon Hill', 'Four Winds', 'Cinder Pass', 'Marrowfen', 'Three Beacons', 'Kettle', 'Brig']) {
    if (tv) await app.page.locator('header button').first().click();
    await battle.start(name);
    tv ??= await app.openTv();
    await shot(tv, 'tv' + i++);
  }
  await shot(app.page, 'tv8');
  const panel = new TvPanel(app);
  await panel.choose('True scale');
  await panel.type('Diagonal', 32);
  await shot(tv, 'tv7');
});
