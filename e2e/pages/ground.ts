import { expect, type Page } from '@playwright/test';

/** Waits until every board and thumbnail in a window has its ground painted sharp. */
export async function groundFinished(page: Page) {
  // A board learns of a change in the frame after it.
  await page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  });
  await expect(page.locator('[data-ground]:not([data-ground=finished])')).toHaveCount(0, { timeout: 30_000 });
}

/** The red, green and blue of the board at a place on the table, averaged over a square centimetre. */
export async function colourAt(page: Page, at: readonly [number, number]) {
  // With no board yet, no ground would be unfinished.
  await page.locator('[data-board] [data-ground]').first().waitFor({ state: 'attached' });
  await groundFinished(page);
  return page.locator('[data-board]').evaluate((board: HTMLElement, [x, y]) => {
    const { originX, originY, scale } = board.dataset;
    const square = [+originX + (x - 0.5) * +scale, +originY + (y - 0.5) * +scale, +scale, +scale];
    const [left, top, width, height] = square.map((length) => length * devicePixelRatio);
    const { data } = board.querySelector('canvas').getContext('2d').getImageData(left, top, width, height);
    const mean = (part) =>
      data.reduce((sum, level, index) => sum + (index % 4 === part ? level : 0), 0) / (data.length / 4);
    return { red: mean(0), green: mean(1), blue: mean(2) };
  }, at);
}
