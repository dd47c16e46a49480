import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { workbook } from '../electron/importers/testing/files';
import type { App } from './pages/app';
import { expect, test } from './pages/fixtures';
import { acceptSaveDialogs } from './pages/printing';
import { TroopsPage } from './pages/troops';

const rosters = ({ page }: App) =>
  page.evaluate(async () => (await window.referee.request('roster.list', {}).then(JSON.parse)).value.rosters.slice(1));

test('a roster is typed like a spreadsheet, survives a crash, and its export reads back equal', async ({ app }) => {
  const troops = new TroopsPage(app);
  async function type(text: string) {
    for (const part of text.split(/(\t)/)) await (part === '\t' ? app.press('Tab') : app.page.keyboard.type(part));
  }
  await troops.open();
  await expect(troops.cell('Move', 'Void Guard')).not.toBeEditable();
  await troops.cell('Move', 'Void Guard').press('Control+z');
  await app.button('Make a copy').click();
  await app.saved();
  expect(app.errorLog()).toBe('');
  await app.button('Add a troop').click();
  await expect(troops.cell('Name', 'New troop')).toBeFocused();

  await type('=Ogres\tw\t12,5 cm\t50 mm\t\td6 d8 (A)');
  const row = app.page.getByRole('row').filter({ has: troops.cell('Name', '=Ogres') });
  await expect(row.getByTitle('Average damage').first()).toHaveText('8.0');
  await type('\t3d6\n');
  await expect(app.page.getByRole('alert')).toContainText('“3d6” is not two dice');
  await app.press('Escape', 'ArrowRight', 'ArrowRight');
  await type('12\tpierce 2 on target\t');
  await app.press('Enter', 'Enter');
  await app.button('All hearts').click();
  await app.page.getByLabel('What happens').selectOption('Repair');
  await app.page.getByLabel('How much').selectOption('d4');
  await expect(app.page.getByTestId('effect-meaning')).toContainText('Repairs d4 permanent damage on itself.');
  await app.button('Done').click();

  await troops.cell('Name', '=Ogres').click();
  await app.press('Control+d');
  await expect(troops.cell('Name', '=Ogres 2')).toBeFocused();
  await app.press('Control+ArrowUp');
  await expect.poll(async () => (await troops.names()).slice(-2)).toEqual(['=Ogres 2', '=Ogres']);
  await app.page.getByTitle('Drag to reorder').nth(10).dragTo(troops.cell('Type', 'Siege Colossus'));
  await expect.poll(async () => (await troops.names()).slice(9, 11)).toEqual(['Storm Herald', 'Siege Colossus']);
  await app.press('Control+z');
  await troops.cell('Name', '=Ogres 2').click();
  await app.press('Control+Delete', 'Control+Delete', 'Control+z');
  await expect.poll(async () => (await troops.names()).slice(-2)).toEqual(['Storm Herald', '=Ogres']);

  await app.saved();
  await app.kill();
  await app.start();
  const [{ roster }] = await rosters(app);
  expect(roster.profiles.at(-1)).toMatchObject({
    name: '=Ogres',
    type: 'W',
    move: 12.5,
    base: { diameter: 5 },
    attack: { I: { dice: [6, 8], keep: 'A' }, V: { dice: [6, 6], keep: 'H' } },
    recovery: 12,
    doubles: { kind: 'pierce', amount: 2, whom: { who: 'target' } },
    event: { trigger: 'hearts,A', effect: { kind: 'repair', amount: { die: 4 } } },
  });

  await troops.open();
  await acceptSaveDialogs(app);
  await app.button('Export CSV').click();
  await expect(app.page.getByRole('status')).toContainText('My troops.csv');
  const file = join(app.folder, 'My troops.csv');
  expect(readFileSync(file, 'utf8')).toContain("\r\n'=Ogres,W,12.5,5,");
  await troops.importRoster(file);
  expect((await rosters(app))[1].roster).toEqual({ name: 'My troops 2', profiles: roster.profiles });

  await app.button('Discard the roster').click();
  await expect(app.button(/^My troops 2/)).toBeHidden();
  await app.button('Bring it back').click();
  await expect(app.page.getByLabel('Name of the roster')).toHaveValue('My troops 2');
});

test('an import is previewed and questioned, and a web page’s table can be pasted', async ({ app }) => {
  const troops = new TroopsPage(app);
  const header = ['Name', 'Type', 'Tempo', 'vs I', 'vs V', 'vs W', 'Recovery', 'Doubles'];
  const troop = (name: string, move: unknown) => [name, 'I', move, '2d6H', '2d6L', '2d4L', 'd6', 'Swap places'];
  const file = join(app.folder, 'Club.xlsx');
  const sheets = { Old: [header, troop('Levy', 8)], New: [header, troop('Guard', 10), troop('Scouts', 'fast')] };
  writeFileSync(file, await workbook(sheets));
  await troops.open();
  await troops.previewFile(file);
  await troops.preview.getByLabel('Sheet').selectOption('New');
  await expect(troops.preview).toContainText('Guard');
  await troops.preview.getByLabel('Column C, Tempo').selectOption('Move');
  await expect(app.page.getByTestId('findings-problem')).toContainText('Row 3, column C ("Tempo"): "fast"');
  await expect(app.page.getByTestId('findings-kept-as-note')).toContainText('Row 2, column H');
  expect(await rosters(app)).toEqual([]);
  await troops.confirm();
  expect(await troops.names()).toEqual(['Guard']);

  await troops.cell('Name', 'Guard').click();
  await troops.paste({
    text: 'Our troops\nName Type Move',
    html: `<table><tr><td>Menu</td></tr></table><table>
      <tr><th rowspan=2>Name<th rowspan=2>Type<th rowspan=2>Move<th colspan=3>Attack<th rowspan=2>Recovery
      <tr><th>I<th>V<th>W
      <tr><td>"Tin"<br>Cans &amp; Co<td rowspan=2>Vehicle<td>20<td>2d6H<td>2d8H<td>2d6L<td>d8
      <tr><td><a href="#">Guard</a><td>15<td>2d6H<td>2d8H<td>2d6L<td>d8</table>`,
  });
  await app.button('Add to this roster').click();
  await expect(troops.preview).toContainText('update 1 namesake');
  await troops.confirm();
  expect(await troops.names()).toEqual(['Guard', '"Tin" Cans & Co']);
  await expect(troops.cell('Type', 'Guard')).toHaveValue('Vehicle');
  expect((await rosters(app))[0].roster.profiles[0].doubles).toEqual({ kind: 'note', text: 'Swap places' });

  await troops.paste({ text: 'Mechs\tW\t9\t5\t\t2d8H\t2d8H\t2d8A\td8\n' });
  await app.button('Replace this roster').click();
  await troops.confirm();
  expect(await troops.names()).toEqual(['Mechs']);
  await app.saved();
  await app.button('Journal').click();
  await app.kill();
  await app.start();
  await troops.open();
  await expect.poll(() => troops.names()).toEqual(['Mechs']);
  await app.press('Control+z');
  await expect.poll(() => troops.names()).toHaveLength(2);
});

test('factions become a roster each, in the encoding chosen, and the dialog remembers its folder', async ({ app }) => {
  const troops = new TroopsPage(app);
  const troop = (name: string, army: string) => `${name};I;10;40x20;2W6H;2W6L;2W4L;W6;${army}`;
  const rows = [troop('Rifles', 'Empire'), troop('Żołnierze', 'Empire'), troop('Rifles', 'Rebels')];
  const file = join(app.folder, 'Club.csv');
  const header = 'Name;Type;Move;Base;vs I;vs V;vs W;Recovery;Army';
  writeFileSync(file, iconv.encode([header, ...rows].join('\r\n'), 'windows-1250'));
  await troops.open();
  await troops.previewFile(file);
  await troops.preview.getByLabel('Encoding').selectOption('windows-1250');
  await expect(troops.preview).toContainText('Żołnierze');
  await expect(troops.preview).toContainText('They become the rosters “Empire” and “Rebels”.');
  await troops.confirm();
  const made = (await rosters(app)).map(({ roster }) => [roster.name, ...roster.profiles.map(({ name }) => name)]);
  expect(made.sort()).toEqual([
    ['Empire', 'Rifles', 'Żołnierze'],
    ['Rebels', 'Rifles'],
  ]);
  await expect(troops.cell('Base', 'Rifles')).toHaveValue('4×2');

  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (_, { defaultPath }) => {
      globalThis.offeredFolder = defaultPath;
      return { canceled: true, filePaths: [] };
    };
  });
  await app.button('Import a file').click();
  await expect.poll(() => app.electron.evaluate(() => globalThis.offeredFolder)).toBe(app.folder);
});

test('a troop’s picture follows it into an army, onto the board and to the TV', async ({ app, battle }) => {
  const troops = new TroopsPage(app);
  await troops.open();
  await app.button('Make a copy').click();
  await app.button('Add a troop').click();
  await app.button('Figure of New troop').click();
  const png = await app.page.evaluate(() => {
    const ctx = document.createElement('canvas').getContext('2d');
    ctx.fillStyle = '#f0f';
    ctx.fillRect(0, 0, 300, 150);
    return ctx.canvas.toDataURL().split(',')[1];
  });
  const picture = { name: 'model.png', mimeType: 'image/png', buffer: Buffer.from(png, 'base64') };
  await app.page.locator('input[type=file]').setInputFiles(picture);
  await app.button('Figure of New troop').locator('img[src^=picture]').waitFor();

  await app.button('Armies').click();
  await app.button('Recruit my own').click();
  await app.page.getByTestId('army-red').getByRole('button', { name: 'Recruit' }).click();
  await app.page.getByLabel('Roster').selectOption('My troops');
  await app.button('New troop').click();
  await app.page.keyboard.type('Pinks\n');
  await app.button('Journal').click();
  await battle.chooseTable('Market Day');
  await battle.startWith('picked');
  await app.button('Field the army').click();

  for (const page of [app.page, await app.openTv()]) {
    await expect(page.locator('[data-figure] img[src^=picture]')).toHaveJSProperty('naturalWidth', 300);
    const magenta = async () =>
      app.electron.evaluate(
        ({ nativeImage }, shot) => {
          const pixels = nativeImage.createFromDataURL(`data:image/png;base64,${shot}`).toBitmap();
          return pixels.filter((blue, at) => at % 4 === 0 && blue > 230 && pixels[at + 1] < 30).length;
        },
        (await page.locator('[data-board]').screenshot()).toString('base64'),
      );
    await expect.poll(magenta).toBeGreaterThan(200);
  }
});
