import { expect, test } from './pages/fixtures';
import { TroopsPage } from './pages/troops';

test('the TV keeps an attack’s result until the shot has landed, or is skipped', async ({ app, battle }) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  await battle.place([45, 11], [38, 30]);
  await battle.place([41, 47], [38, 38]);
  const [roll, headline, target] = ['[data-testid=tv-roll]', '[data-testid=tv-headline]', '[data-figure=b1]'].map(
    (selector) => tv.locator(selector),
  );
  const unhurt = await target.getAttribute('aria-label');
  await battle.declare([38, 30], [38, 38]);
  await expect(headline).toContainText('against');
  // The TV's timers are stopped, so the shot stays in the air.
  await tv.evaluate(() => void (window.setTimeout = () => 0));
  await app.press('6', '5');
  await expect(app.lastLine).toContainText('for 6');
  await expect(roll.getByRole('img', { name: 'd8 showing 5' })).toBeVisible();
  await expect(roll).not.toContainText('damage');
  await expect(headline).toContainText('against');
  await expect(target).toHaveAttribute('aria-label', unhurt);

  await app.press(',');
  await expect(roll).toContainText('damage');
  await expect(headline).toContainText('hit');
  await expect(target).not.toHaveAttribute('aria-label', unhurt);

  const models = await target.locator('img').getAttribute('src');
  await battle.edit('b1', '6 permanent');
  await expect(target.locator('img')).not.toHaveAttribute('src', models);
});

test('a troop picks a family of models, and can give it to its roster', async ({ app }) => {
  await new TroopsPage(app).open();
  await app.button('Make a copy').click();
  await expect(app.page.getByRole('grid')).toHaveAttribute('aria-readonly', 'false');
  const [rifles, lances] = ['Colony Rifles', 'Lance Teams'].map((name) => app.button(`Figure of ${name}`));
  const human = await lances.locator('img').getAttribute('src');
  await rifles.click();
  await app.button('Swarm').click();
  await expect(rifles.locator('img')).not.toHaveAttribute('src', human);
  await expect(lances.locator('img')).toHaveAttribute('src', human);
  await app.button('Counter').click();
  await app.button('Use this family for the whole roster').click();
  await expect(lances.locator('svg')).toBeVisible();
  await app.press('Control+z');
  await expect(lances.locator('img')).toHaveAttribute('src', human);
});
