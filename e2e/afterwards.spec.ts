import { readFileSync } from 'node:fs';
import type { App } from './pages/app';
import { expect, test } from './pages/fixtures';
import { acceptSaveDialogs, print } from './pages/printing';

/** A PNG's size, and how many different colours a sample of its pixels has. */
const measure = (app: App, png: Buffer) =>
  app.electron.evaluate(({ nativeImage }, base64) => {
    const image = nativeImage.createFromBuffer(Buffer.from(base64, 'base64'));
    const pixels = image.resize({ width: 100 }).toBitmap();
    const colours = new Set(Array.from({ length: pixels.length / 4 }, (_, index) => pixels.readUInt32LE(4 * index)));
    return { ...image.getSize(), isPainted: colours.size > 500 };
  }, png.toString('base64'));

const WHOLE = { width: 1920, height: 1080, isPainted: true };

test('an army grows, fights short-handed, and the night goes into a picture with no TV', async ({ app, battle }) => {
  test.slow();
  const item = (name: string) => app.page.getByRole('listitem', { name, exact: true });
  const status = app.page.getByRole('dialog').getByRole('status');

  await test.step('the review makes a veteran, repairs it, and replaces one of two losses', async () => {
    await app.button(/^Armies$/).click();
    await app.button('Raise two armies').click();
    await expect(app.page.getByLabel('Veterans')).not.toBeChecked();
    for (const option of ['Veterans', 'Damage and losses carry over']) await app.page.getByLabel(option).check();
    await app.button('Journal').click();
    await battle.chooseTable('Beacon Hill');
    await battle.startWith('standing');
    await app.button('To the dice-off').click();
    await expect(battle.turn).toHaveText('Dice off');
    await app.press('6', '1');
    for (const id of ['r2', 'b1']) await battle.edit(id, 'Destroyed');
    await battle.rule('The Crimson Dominion wins');
    await app.button('Review the carry-over').click();
    for (const [name, figure] of Object.entries({ Kills: '3', Damage: '5' })) {
      await item('The Old Guard').getByRole('textbox', { name, exact: true }).fill(figure);
      await app.press('Tab');
    }
    await expect(item('The Old Guard')).toContainText('Veteran: d12 to recover');
    await app.button('Damage to repair: more').click();
    await expect(item('The Old Guard')).toContainText('1 repaired, 4 left');
    await app.button('Replace the lost').last().click();
    await app.button('Carry it over').click();
    await app.button('Back to the campaign').click();
  });

  await test.step('five take the field', async () => {
    await battle.chooseTable('Market Day');
    await battle.startWith('standing');
    await expect(battle.panel('short-handed')).toBeVisible();
    await battle.expectUnit('r1', '4 damage (4 permanent, 0 temporary), veteran');
    await expect(battle.row('b6')).toHaveAccessibleName(/ II: no damage/);
    await app.button('To the dice-off').click();
    await expect(app.lastLine).toContainText(/Deployed: 5 .* and 6 /);
    expect((await print(app, 'Print the forces')).text).toMatch(/TheOldGuard[^:]*Veteran.*?Recoveryd121××××/);
  });

  await test.step('the TV’s picture is copied', async () => {
    await app.button('TV options').click();
    await app.button(/^Show$/).click();
    await app.button('Copy the picture').click();
    await expect(status).toContainText('Copied', { timeout: 40_000 });
    const copied = await app.electron.evaluate(async ({ clipboard }) => {
      if (clipboard.readImage) return clipboard.readImage().toPNG().toString('base64');
      const [first] = await clipboard.read();
      return Buffer.from(await (await first.getType('image/png')).arrayBuffer()).toString('base64');
    });
    expect(await measure(app, Buffer.from(copied, 'base64'))).toEqual(WHOLE);
    await app.press('Escape');
  });

  await test.step('the night’s is saved', async () => {
    await app.button('Home').click();
    await acceptSaveDialogs(app);
    await app.button('Picture of the night').click();
    await app.button('Save the picture').click();
    await expect(status).toContainText(/My campaign \d{4}-\d\d-\d\d\.png/, { timeout: 40_000 });
    const file = (await status.innerText()).replace('Saved as ', '');
    expect(await measure(app, readFileSync(file))).toEqual(WHOLE);
    expect(await app.windows()).toHaveLength(1);
  });
});
