import { execFileSync } from 'node:child_process';
import { plugTvIn, setTvOutput } from './pages/app';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { TV } from './pages/tv';

test('the TV fills the second display and follows play, and closing it changes nothing', async ({ app, battle }) => {
  needsTwoDisplays();
  await battle.startAsRed();
  await battle.place([41, 47], [39, 5]);
  const tv = await app.openTv();
  await expect(tv.getByTestId('tv-turn')).toContainText('Red · Turn 1');
  await expect(tv.getByTestId('tv-card').getByRole('img', { name: '9 of clubs' })).toBeVisible();
  await expect
    .poll(() => app.windows())
    .toMatchObject([
      { focused: true, display: { x: 0 } },
      { fullScreen: true, bounds: TV, display: TV },
    ]);

  await battle.declare([45, 11], [39, 5], [39, 13]);
  await expect(tv.getByTestId('tv-roll')).toContainText('2d8H + 2');
  // Unlike Playwright's keys, these go to whichever window has the focus.
  execFileSync('xdotool', ['key', '8', '3']);
  await expect(tv.getByTestId('tv-headline')).toHaveText('Bulwark Tanks crippled Colony Rifles');
  await expect(tv.getByTestId('tv-roll')).toContainText(/10\s*damage\s*Crippled!/);
  await expect(tv.locator('[data-figure=b1]')).toHaveAccessibleName(/10 damage/);
  await expect(tv.getByRole('button')).toHaveCount(0);

  await app.saved();
  const before = app.savedGame();
  await tv.close();
  await expect(app.button('Show on TV')).toBeVisible();
  expect(app.savedGame()).toEqual(before);
  await battle.draw('8C');

  const again = await app.openTv();
  await battle.rule('Red wins');
  await expect(again.getByTestId('tv-result')).toContainText('Red wins!');
});

test('with no second display, the TV opens in a window', async ({ app, battle }) => {
  needsTwoDisplays();
  await app.close();
  setTvOutput('--off');
  try {
    await app.start();
    await battle.startAsRed();
    const tv = await app.openTv();
    await expect(tv.getByTestId('tv-turn')).toContainText('Red · Turn 1');
    expect((await app.windows())[1]).toMatchObject({ fullScreen: false, display: { x: 0, width: 1366 } });
  } finally {
    plugTvIn();
  }
});
