import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import type { App } from './pages/app';
import { expect, test } from './pages/fixtures';
import { MapsPage, quarterAt, quarteredPng } from './pages/maps';
import { ScenarioPage } from './pages/scenario';

const board = (app: App) => app.page.locator('main [data-board]');

/** An EXIF block that says "turn it a quarter clockwise to view", as a phone held upright writes. */
const TURNED = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

async function photoOf(app: App, png: Buffer) {
  const url = await app.page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
      canvas.getContext('2d').drawImage(picture, 0, 0);
      return canvas.toDataURL('image/jpeg');
    },
    [...png],
  );
  const jpeg = Buffer.from(url.split(',')[1], 'base64');
  return Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]);
}

test('a Universal VTT map is undone in one step, and is played on with its picture and walls', async ({
  app,
  battle,
}) => {
  const maps = new MapsPage(app);
  await app.button('Scenarios').click();
  await app.page.getByRole('listitem', { name: 'Market Day' }).getByRole('button', { name: 'Edit a copy' }).click();
  await maps.importOutpost();
  await expect(maps.tab).toContainText('1 wall and 1 door');
  await expect.poll(() => quarterAt(app.page, 45, 24)).toBe('ne');
  await app.button('Undo').click();
  await expect(maps.tab).not.toContainText(/1 wall|Remove the picture/);
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Redo').click();

  await new ScenarioPage(app).play();
  await app.button('Play with these armies').click();
  await battle.turn.waitFor();
  await app.press('6', '1');
  await battle.draw('9C');
  await battle.carry([21, 13], [21, 36]);
  await expect(app.page.getByText('Can’t cross the door').first()).toBeVisible();
  await app.press('Escape');
  await app.page.mouse.up();

  // The campaign has its own copy.
  const copies = () => readdirSync(join(app.folder, 'campaigns'), { recursive: true, encoding: 'utf8' });
  await expect.poll(() => copies().filter((path) => /assets.\w+\.webp$/.test(path))).toHaveLength(1);
  await rm(join(app.folder, 'library', 'assets'), { recursive: true });
  const tv = await app.openTv();
  await expect.poll(() => quarterAt(tv, 15, 38)).toBe('sw');
});

test('a photo is turned upright, cropped and scaled, and a huge picture is kept sharp', async ({ app }) => {
  const maps = new MapsPage(app);
  await app.button('Scenarios').click();
  await app.button('New scenario').click();

  await test.step('refuse what cannot be used, by its header', async () => {
    const tooLarge = quarteredPng(8, 8);
    tooLarge.writeUInt32BE(20_000, 16);
    for (const [name, content, why] of [
      ['wide.png', tooLarge, '20,000 × 8 pixels; the limit is 16,384 a side'],
      ['&amp; notes.png', 'Just words', '&amp; notes.png cannot be used. It is not a PNG'],
      ['cut.uvtt', '{"resolution":', 'cut.uvtt cannot be used'],
    ] as const) {
      await maps.choose(maps.file(name, content));
      await expect(maps.tab.getByRole('alert')).toContainText(why);
    }
  });

  await test.step('a photo of 800 × 400 pixels that is to be seen as 400 × 800', async () => {
    await maps.choose(maps.file('table.jpg', await photoOf(app, quarteredPng(800, 400))));
    await maps.dialog.getByLabel('The green line is').fill('200');
    await expect(maps.size).toContainText('400 × 800 cm. A table is at most 360 cm a side.');
    await expect(app.button('Use as the table')).toBeDisabled();
    await maps.drag([0.1, 0.3], [0.9, 0.3]);
    await maps.drag([1, 1], [1, 0.75]);
    await maps.dialog.getByLabel('The green line is').fill('48');
    await expect(maps.size).toContainText(/be (59\.\d|60(\.\d)?) × (89\.\d|90(\.\d)?) cm/);
    await maps.use();
    // The file's south-west quarter has come round to the north-west, and is 60 cm deep.
    await expect.poll(() => quarterAt(app.page, 10, 55)).toBe('sw');
    expect(await quarterAt(app.page, 50, 65)).toBe('ne');
  });

  await test.step('9,000 × 12,000 pixels', async () => {
    await rm(join(app.folder, 'library', 'assets'), { recursive: true });
    await maps.choose(maps.file('huge.png', quarteredPng(9000, 12_000)));
    await maps.dialog.getByLabel('The green line is').fill('45');
    await maps.use();
    await expect(board(app)).toHaveAccessibleName(/90 by 120 cm/);
    await expect.poll(() => quarterAt(app.page, 70, 80), { timeout: 30_000 }).toBe('se');
    const [kept] = readdirSync(join(app.folder, 'library', 'assets'));
    const { width, height } = imageDimensionsFromData(readFileSync(join(app.folder, 'library', 'assets', kept)));
    expect([width, height]).toEqual([3873, 5164]);
  });
});
