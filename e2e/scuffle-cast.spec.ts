import type { Page } from '@playwright/test';
import { expect, test } from './pages/fixtures';
import { cutOff } from './pages/tv';

const SCREENS = [
  [1920, 1080],
  [1024, 768],
  [1080, 1920],
  [2560, 1080],
];

/** Runs in the page. Names any card that is off the screen or lies over another. */
function misplacedCards() {
  const cards = [...document.querySelectorAll('[data-testid^=tv-]')].map((card) => ({
    name: card.textContent.trim().slice(0, 30),
    box: card.getBoundingClientRect(),
  }));
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  return [
    ...cards
      .filter(({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      .map(({ name }) => `off the screen: ${name}`),
    ...cards.flatMap((card, index) =>
      cards
        .slice(0, index)
        .flatMap((other) => (overlap(card.box, other.box) > 4 ? `${card.name} over ${other.name}` : [])),
    ),
  ];
}

const loads = (page: Page, src: string) =>
  page.evaluate(
    (url) =>
      Object.assign(new Image(), { src: url })
        .decode()
        .then(
          () => true,
          () => false,
        ),
    src,
  );

test('a face, a backdrop and a hidden opponent’s picture are chosen, undone and kept', async ({ app, scuffle }) => {
  await scuffle.startExample();
  let tv = await app.openTv();
  const faceOf = (name: string) => scuffle.card(name, tv).locator('img');
  const first = await faceOf('Quinn').getAttribute('src');
  await scuffle.edit('Quinn');
  for (const name of ['Portrait', 'tin', 'Helmet', 'ranger'])
    await scuffle.dialog.getByRole('button', { name, exact: true }).click();
  await expect(app.button('ranger')).toHaveAttribute('aria-pressed', 'true');
  const robot = await scuffle.dialog.locator('header img').getAttribute('src');
  expect(robot).not.toBe(first);
  await app.button('Shuffle').click();
  await expect(scuffle.dialog.locator('header img')).not.toHaveAttribute('src', robot);
  await app.press('Escape', 'Control+z');
  await expect(faceOf('Quinn')).toHaveAttribute('src', robot);

  await app.button('Backdrop and markers').click();
  await app.button('A neon city').click();
  await expect(app.button('A neon city')).toHaveAttribute('aria-pressed', 'true');
  for (const drawing of await scuffle.dialog.locator('img').all())
    expect(await loads(tv, await drawing.getAttribute('src'))).toBe(true);
  const city = await app.page.getByAltText('A neon city').getAttribute('src');
  await app.press('Escape');

  await app.button('Add an opponent').click();
  await app.page.getByLabel('Not on the TV').check();
  await scuffle.addOpponent('Lurker', 4, 1);
  await scuffle.edit('Lurker');
  await scuffle.dialog.getByRole('button', { name: 'Portrait' }).click();
  await scuffle.dialog.locator('input[type=file]').setInputFiles('e2e/pictures/quarters.gif');
  await expect(scuffle.dialog.locator('header img')).toHaveAttribute('src', /^picture:/);
  const picture = await scuffle.dialog.locator('header img').getAttribute('src');
  expect(await loads(tv, picture)).toBe(false);
  // The window logs the refusal, as it should.
  await expect.poll(() => app.errors.join()).toContain('404');
  app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes('404')));

  await app.crashAndResume();
  tv = await app.openTv();
  await app.button('Show Lurker').click();
  await expect(faceOf('Lurker')).toHaveAttribute('src', picture);
  expect(await loads(tv, picture)).toBe(true);
  await expect(faceOf('Quinn')).toHaveAttribute('src', robot);
  expect(await tv.locator('.backdrop').getAttribute('style')).toContain(city);
});

test('long names are whole on a 4:3, a portrait and an ultrawide TV', async ({ app, scuffle }) => {
  await app.button('New scuffle').click();
  await scuffle.addHeroes(...[...'ABCDE'].map((letter) => `Captain Bartholomew Featherstonehaugh ${letter}`));
  for (const letter of 'WXYZ') await scuffle.addOpponent(`The Interminable Horror From Sector ${letter}`, 6, 2);
  for (const name of ['Sabotage the shield generator before dawn', 'The reactor is leaking into the nursery'])
    await scuffle.type('Threat', name);
  await scuffle.begin();
  const tv = await app.openTv();
  await tv.emulateMedia({ reducedMotion: 'reduce' });
  await app.press('e', ...'11111', ...'125', 'Enter');
  await tv.getByTestId('tv-previous').waitFor();
  await expect(tv.getByTestId('tv-threats')).toContainText('before dawn');
  for (const [width, height] of SCREENS) {
    await tv.setViewportSize({ width, height });
    for (const faults of [cutOff, misplacedCards])
      await expect.poll(() => tv.evaluate(faults), `${width} × ${height}`).toEqual([]);
    await expect(tv.getByTestId('tv-hero')).toHaveCount(5);
    await expect(tv.getByTestId('tv-opponent')).toHaveCount(4);
    const last = tv.getByTestId('tv-hero').last();
    await expect.poll(async () => (await last.boundingBox()).y).toBeGreaterThan(0.7 * height);
  }
});
