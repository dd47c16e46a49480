import type { Page } from '@playwright/test';
import { expect, test } from './pages/fixtures';
import { TvPanel } from './pages/tv';

const SHAPES = [
  [1024, 768],
  [1080, 1920],
  [2560, 1080],
  [1920, 1080],
];

/** Whether all the words are on the screen, and their size as a share of its shorter side. */
const wordsOn = (tv: Page) =>
  tv.locator('[data-fitted]').evaluate((room) => {
    const { left, top, right, bottom } = room.firstElementChild.getBoundingClientRect();
    return {
      fit:
        room.scrollHeight <= room.clientHeight && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight,
      size: parseFloat(getComputedStyle(room).fontSize) / Math.min(innerWidth, innerHeight),
    };
  });

async function expectReadable(tv: Page, what: string) {
  for (const [width, height] of SHAPES) {
    await tv.setViewportSize({ width, height });
    await expect(async () => {
      expect((await tv.locator('main').boundingBox()).height).toBe(height);
      const { fit, size } = await wordsOn(tv);
      expect(fit).toBe(true);
      // 28 pixels at 1080 lines.
      expect(size).toBeGreaterThanOrEqual(28 / 1080);
    }, `${what} at ${width} × ${height}`).toPass({ timeout: 5000, intervals: [50] });
  }
}

test('the TV teaches with the tour’s lessons, slides and a briefing, on any screen', async ({ app, battle }) => {
  const panel = new TvPanel(app);
  await app.button('Learn a battle').click();
  await battle.turn.waitFor();
  const tv = await app.openTv();
  const [lesson, slide, briefing] = ['lesson', 'slide', 'briefing'].map((id) => tv.getByTestId(`tv-${id}`));
  await expect(lesson).toContainText('Dice off. Two armies of six.');
  await app.press('6', '1');
  await expect(lesson).toContainText('A turn opens with a card');
  await app.button('Skip the tour').click();
  await expect(lesson).toHaveCount(0);

  await panel.choose('Show', 'Briefing');
  await expect(briefing.locator('[data-board]')).toBeVisible();
  await expect(tv.getByTestId('tv-briefed-red')).toContainText(/To win: destroy .*Storm Herald/s);
  await expect(briefing.getByRole('list', { name: 'Events' }).getByRole('listitem')).not.toHaveCount(0);
  await expectReadable(tv, 'the briefing');
  await panel.close();
  await battle.edit('r6', 'Hide it');
  await expect(tv.getByTestId('tv-briefed-red')).not.toContainText('Storm Herald');

  for (const [deck, slides] of [
    ['battle', 6],
    ['scuffle', 4],
  ] as const) {
    await panel.choose(`Teach a ${deck}`);
    for (let at = 1; at <= slides; at++) {
      await expect(slide).toContainText(`${at} of ${slides}`);
      // The one with the most words.
      if (at === 3) await expectReadable(tv, `a slide of a ${deck}`);
      expect((await wordsOn(tv)).fit).toBe(true);
      if (deck === 'battle') await panel.choose(at < slides ? 'Next slide' : 'Finish');
      else await app.press('ArrowRight');
    }
    await expect(tv.getByTestId('tv-force-red')).toBeVisible();
  }
});
