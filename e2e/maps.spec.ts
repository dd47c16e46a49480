import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import type { App } from './pages/app';
import { expect, test } from './pages/fixtures';
import { cottageMap, MapsPage, quarterAt, quarteredPng } from './pages/maps';
import { print } from './pages/printing';
import { ScenarioPage } from './pages/scenario';

const board = (app: App) => app.page.locator('main [data-board]');

/** An EXIF block that says "turn it a quarter clockwise to view", as a phone held upright writes. */
const TURNED = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');

async function encoded(app: App, png: Buffer, type: string) {
  const url = await app.page.evaluate(
    async ({ bytes, type }) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
      canvas.getContext('2d').drawImage(picture, 0, 0);
      return canvas.toDataURL(type);
    },
    { bytes: [...png], type },
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** With the same EXIF, but for its orientation, in a chunk at the end. */
function turnedWebp(plain: Buffer, orientation: number) {
  const exif = Buffer.concat([Buffer.from('EXIF\x1a\0\0\0', 'latin1'), TURNED.subarray(10)]);
  exif[27] = orientation;
  const webp = Buffer.concat([plain, exif]);
  webp.writeUInt32LE(webp.length - 8, 4);
  webp[20] |= 0x08;
  return webp;
}

async function photoOf(app: App, png: Buffer) {
  const jpeg = await encoded(app, png, 'image/jpeg');
  return Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]);
}

test('a Universal VTT map is undone in one step, and is played on with its picture and walls', async ({
  app,
  battle,
}) => {
  const maps = new MapsPage(app);
  await new ScenarioPage(app).edit('Market Day at Tolliver');
  await maps.importOutpost();
  await expect(maps.tab).toContainText('1 wall and 1 door');
  await expect.poll(() => quarterAt(app.page, 45, 24)).toBe('ne');
  await app.button('Undo').click();
  await expect(maps.tab).not.toContainText(/1 wall|Remove the picture/);
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Redo').click();

  await new ScenarioPage(app).done();
  await battle.startWith('ready');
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
    await expect.poll(() => quarterAt(app.page, 13, 55)).toBe('sw');
    expect(await quarterAt(app.page, 47, 65)).toBe('ne');
  });

  await test.step('9,000 × 12,000 pixels', async () => {
    await rm(join(app.folder, 'library', 'assets'), { recursive: true });
    await maps.choose(maps.file('huge.png', quarteredPng(9000, 12_000)));
    await maps.dialog.getByLabel('The green line is').fill('45');
    await maps.use();
    await expect(board(app)).toHaveAccessibleName(/90 by 120 cm/);
    await expect.poll(() => quarterAt(app.page, 73, 84), { timeout: 30_000 }).toBe('se');
    const [kept] = readdirSync(join(app.folder, 'library', 'assets'));
    const { width, height } = imageDimensionsFromData(readFileSync(join(app.folder, 'library', 'assets', kept)));
    expect([width, height]).toEqual([3873, 5164]);
  });
});

test('any picture is a map, the way up that it was taken, and a slanted one needs both its sides', async ({ app }) => {
  const maps = new MapsPage(app);
  await new ScenarioPage(app).startBlank();
  const webp = await encoded(app, quarteredPng(128, 64), 'image/webp');
  const kept = (name: string) => readFileSync(join(import.meta.dirname, 'pictures', name));

  for (const [name, content, size, northWest, northEast] of [
    ['a.gif', kept('quarters.gif'), '120 × 60', 'nw', 'ne'],
    ['turned.webp', turnedWebp(webp, 6), '60 × 120', 'sw', 'nw'],
    ['a.avif', kept('quarters.avif'), '120 × 60', 'nw', 'ne'],
    ['mirrored.webp', turnedWebp(webp, 7), '60 × 120', 'se', 'ne'],
    ['upside down.webp', turnedWebp(webp, 3), '120 × 60', 'se', 'sw'],
  ] as const) {
    await maps.choose(maps.file(name, content));
    // The line is half the picture's width.
    await maps.dialog.getByLabel('The green line is').fill(`${parseInt(size) / 2}`);
    await expect(maps.size).toContainText(`be ${size} cm`);
    await maps.use();
    const [x, y] = size === '120 × 60' ? [28, 22] : [14, 42];
    await expect.poll(() => quarterAt(app.page, x, y), name).toBe(northWest);
    expect(await quarterAt(app.page, 3.2 * x, y), name).toBe(northEast);
  }

  await maps.choose(maps.file('photo.dd2vtt', quarteredPng(800, 400)));
  await expect(maps.dialog).toContainText('this is a picture and not a Universal VTT map');
  await maps.dialog.getByLabel('A photo taken at an angle').check();
  await maps.drag([0, 0], [0.2, 0.1]);
  await maps.drag([1, 0], [0.8, 0.1]);
  await expect(maps.dialog.getByLabel('The green line is')).toBeHidden();
  await maps.dialog.getByLabel('West to east').fill('90');
  await expect(maps.size).toHaveText('Type both sides, in centimetres.');
  await expect(app.button('Use as the table')).toBeDisabled();
  await maps.dialog.getByLabel('North to south').fill('60');
  await maps.use();
  await expect(board(app)).toHaveAccessibleName(/90 by 60 cm/);
});

test('the preview asks which openings are windows, and a window is drawn, printed and not passed', async ({
  app,
  battle,
}) => {
  const [maps, editor] = [new MapsPage(app), new ScenarioPage(app)];
  await editor.edit('Market Day at Tolliver');
  await maps.choose(maps.file('cottage.dd2vtt', cottageMap()));
  const contents = maps.dialog.getByTestId('map-contents');
  await expect(contents).toContainText(/0 doors\s*2 windows/);
  await app.button('All open doors').click();
  await expect(contents).toContainText(/2 doors\s*0 windows/);
  await app.button('Opening 1: open door').click();
  await expect(contents).toContainText(/1 door\s*1 window/);
  await maps.use();
  await expect(maps.tab).toContainText('3 walls, 1 door and 1 window');

  await editor.tab('Terrain');
  await editor.stamp('Window', [29, 30]);
  await editor.click([35, 30]);
  await expect(editor.selection).toContainText('Units see and fire through it, but cannot pass.');
  await app.saved();
  const { walls } = editor.saved().table;
  const spans = (some) => some.map(({ points }) => points.map(([x]) => Math.round(x)).join('-')).sort();
  expect(spans(walls.filter((wall) => wall.window))).toEqual(['15-25', '29-35']);
  expect(spans(walls.filter((wall) => !wall.window && !wall.door))).toEqual(['0-15', '25-29', '35-40', '50-60']);
  const sheet = await print(app, 'Print the scenario');
  expect(sheet.text).toContain('Window');

  await editor.done();
  await battle.startWith('ready');
  await app.press('6', '1');
  await battle.draw('9C');
  await battle.carry([21, 13], [20, 36]);
  await expect(app.page.getByText('Can’t cross the window').first()).toBeVisible();
  await app.press('Escape');
  await app.page.mouse.up();
});
