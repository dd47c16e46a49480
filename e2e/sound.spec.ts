import type { Page } from '@playwright/test';
import { expect, test } from './pages/fixtures';

/** Notes each sound that a window starts, and gives a function that takes the count so far. */
async function listenTo(page: Page) {
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.started = [];
    AudioBufferSourceNode.prototype.start = function (...given) {
      window.started.push(this);
      start.apply(this, given);
    };
  });
  return () => page.evaluate(() => window.started.length);
}

test('sound is off until its button is pressed, plays once, rests, and is remembered', async ({ app, scuffle }) => {
  await scuffle.startExample();
  const tv = await app.openTv();
  const [here, there] = [await listenTo(app.page), await listenTo(tv)];
  const button = () => app.page.getByRole('button', { name: 'Sound', exact: true });
  const volume = () => app.page.getByRole('slider', { name: 'Volume' });
  await app.press('u', 'e', ...'111');
  await scuffle.up.waitFor();
  await expect(button()).toHaveAttribute('aria-pressed', 'false');
  expect(await here()).toBe(0);

  // The button and the slider each give a sample.
  await button().click();
  await expect.poll(here).toBe(1);
  await volume().fill('30');
  await expect.poll(here).toBe(2);
  await volume().blur();
  await app.press(...'165');
  // The d20, the d6 and the Benefit.
  await expect.poll(here).toBe(5);
  await expect.poll(() => app.page.evaluate(() => window.started[0].context.state)).toBe('suspended');

  await app.press('Enter', 'u');
  await expect(button()).toHaveAttribute('aria-pressed', 'false');
  await app.press(...'92');
  await expect(tv.getByTestId('tv-attempt')).toContainText('Snag');
  await app.press('u');
  await expect(button()).toHaveAttribute('aria-pressed', 'true');
  expect([await here(), await there()]).toEqual([5, 0]);

  await app.crashAndResume();
  await expect(button()).toHaveAttribute('aria-pressed', 'true');
  await button().hover();
  await expect(volume()).toHaveValue('30');
});
