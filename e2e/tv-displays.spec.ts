import { plugTvIn, setTvOutput } from './pages/app';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { longestRun, TV, tvIsBlack, TvPanel } from './pages/tv';

test.beforeEach(needsTwoDisplays);
test.afterEach(() => process.env.SOR_TWO_DISPLAYS && plugTvIn());

const ON_THE_TV = [{ display: { x: 0 } }, { fullScreen: true, bounds: TV }];

test('the display is chosen and remembered, and a hold lasts through a replug and a restart', async ({
  app,
  battle,
}) => {
  const panel = new TvPanel(app);
  await battle.startAsRed();
  await app.tvAfter(() => panel.choose('Display', 'In a window on this screen'));
  await app.crashAndResume();
  await app.openTv();
  await expect.poll(() => app.windows()).toMatchObject([{}, { fullScreen: false, display: { x: 0 } }]);
  let tv = await app.tvAfter(() => panel.choose('Display', /1920 × 1080/));
  await expect.poll(() => app.windows()).toMatchObject(ON_THE_TV);
  await expect(tv.locator('main')).toHaveCSS('cursor', 'none');

  await app.press('f', 'Escape', 'p');
  await expect(battle.turn).toContainText('Blue · Turn 2');
  await expect(panel.banner).toContainText('The TV is frozen');
  await expect(panel.banner).toHaveCSS('background-color', 'rgb(255, 176, 112)');
  await app.unplugTv();
  expect(await app.windows()).toHaveLength(1);
  tv = await app.replugTv();
  await expect.poll(() => app.windows()).toMatchObject(ON_THE_TV);
  await expect(tv.getByTestId('tv-turn')).toContainText('Red · Turn 1');

  await app.press('.');
  await expect.poll(tvIsBlack).toBe(true);
  await expect.poll(() => panel.previewColour()).toEqual([0, 0, 0]);
  await app.unplugTv();
  await app.replugTv();
  await expect.poll(tvIsBlack).toBe(true);
  await app.crashAndResume();
  await expect(panel.banner).toContainText(/blacked out.*frozen/s);
  tv = await app.openTv();
  await expect.poll(() => app.windows()).toMatchObject(ON_THE_TV);
  await expect.poll(tvIsBlack).toBe(true);
  await app.press('.');
  await expect(tv.getByTestId('tv-turn')).toContainText('Red · Turn 1');
  await app.press('f');
  await expect(tv.getByTestId('tv-turn')).toContainText('Blue · Turn 2');
  await expect(panel.banner).toBeHidden();

  setTvOutput('--same-as', 'DUMMY0');
  await expect.poll(() => app.windows()).toHaveLength(1);
  await panel.choose('Display');
  await expect(panel.dialog).toContainText('mirrors this screen');
  await app.replugTv();
  await expect.poll(() => app.windows()).toMatchObject(ON_THE_TV);
});

test('after calibration a 10 cm line measures 10 cm on the glass, also at a scale factor of 2', async ({
  app,
  battle,
}) => {
  const panel = new TvPanel(app);
  const linePixels = () => longestRun((red, green, blue) => red === 0x62 && green === 0xe8 && blue === 0xbf);
  const tablePixels = () => longestRun((red, green, blue) => red !== 0x0c || green !== 0x10 || blue !== 0x20, 100);
  /** On a TV whose 1,920 pixels are this many centimetres wide. */
  const expectLength = (pixels, glassCm, cm) =>
    expect.poll(() => Math.abs((pixels() * glassCm) / 1920 / cm - 1)).toBeLessThan(0.01);
  const FORTY_INCHES = 88.55;
  const FIFTY_FIVE_INCHES = 121.76;

  await battle.startAsRed();
  let tv = await app.openTv();
  await expect.poll(() => app.windows()).toMatchObject(ON_THE_TV);
  await panel.choose('True scale');
  await panel.type('Diagonal', 4000);
  await expect(panel.dialog.getByRole('alert')).toContainText('is longer than any table');
  await panel.type('Diagonal', 400);
  await expect(panel.dialog.getByRole('alert')).toContainText('It can be from 10 to 600 cm');
  await panel.type('Diagonal', 40);
  await expectLength(tablePixels, FORTY_INCHES, 60);
  await expect(panel.dialog).toContainText('It is 60 × 60 cm, and the TV has room for 88 × 47');
  // The second click comes before the reply to the first.
  await panel.button('Pan up').evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(tv.locator('[data-board]')).toHaveAttribute('data-origin-y', '0');
  await panel.choose('Measure with a ruler');
  await expectLength(linePixels, FORTY_INCHES, 10);
  await panel.choose('Done measuring', /^Turn/, 'Lock');
  await expect(panel.button(/^Turn/)).toBeDisabled();

  await app.saved();
  await app.kill();
  await app.start('--force-device-scale-factor=2');
  await app.press('Enter');
  await app.log.waitFor({ state: 'attached' });
  tv = await app.openTv();
  await expect.poll(() => tv.evaluate(() => [devicePixelRatio, innerWidth])).toEqual([2, 960]);
  await expect(tv.locator('main')).toHaveCSS('rotate', '90deg');
  await panel.choose('True scale', 'Lock', /^Turn \(90/, /^Turn \(180/, /^Turn \(270/);
  await expectLength(tablePixels, FORTY_INCHES, 60);
  await panel.choose('Measure with a ruler');
  await expectLength(linePixels, FORTY_INCHES, 10);
  await panel.type('The green line', ((linePixels() * FIFTY_FIVE_INCHES) / 1920).toFixed(1));
  await expectLength(linePixels, FIFTY_FIVE_INCHES, 10);
  await panel.choose('Done measuring');
  await expectLength(tablePixels, FIFTY_FIVE_INCHES, 60);
  await expect(panel.dialog).toContainText('The whole table fits');
});
