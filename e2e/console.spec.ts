import { expect, test } from './pages/fixtures';

const choose = (app, menu, label) =>
  app.electron.evaluate(
    ({ Menu }, path) => {
      const { submenu } = Menu.getApplicationMenu().items.find((item) => item.label.replace('&', '') === path.menu);
      submenu.items.find((item) => item.label === path.label).click();
    },
    { menu, label },
  );

async function tabTo(app, words) {
  await app.page.getByText(words).or(app.page.getByLabel(words)).first().waitFor();
  const focused = () => {
    const control = document.activeElement.closest('button, input');
    return `${control?.ariaLabel} ${(control?.closest('label') ?? control)?.textContent}`.replace(/\s+/g, ' ');
  };
  for (let presses = 0; presses < 120; presses++) {
    if ((await app.page.evaluate(focused)).includes(words)) return;
    await app.press('Tab');
  }
  throw new Error(`Tab never reaches “${words}”.`);
}

test('the menus act, results are announced, and no key fires while typing', async ({ app, battle }) => {
  await battle.startAsRed();
  const announcer = app.page.getByTestId('announcer');
  await app.press('p');
  await expect(announcer).toHaveText('Red passed. Blue draws a card.');
  await choose(app, 'Edit', 'Undo the last step');
  await expect(announcer).toHaveText('Undone.');

  const typed = 'pyr f.gimlv xhn?, 8h';
  await app.page.getByLabel('Red’s player').fill('');
  await app.page.keyboard.type(`${typed}\n`);
  await expect(app.lastLine).toContainText('pyr f.gimlv xhn? and 8h play Red.');
  await expect(battle.turn).toHaveText('Red · Turn 1');
  await expect(app.page.locator('[aria-pressed=true]')).toHaveCount(1);

  await choose(app, 'TV', 'Freeze');
  await expect(app.button(/^Freeze$/)).toHaveAttribute('aria-pressed', 'true');
  await choose(app, 'Help', 'Keys');
  await expect(app.page.getByRole('heading', { name: 'Keys and gestures' })).toBeVisible();
  await app.press('Escape');
  await choose(app, 'File', 'New scuffle…');
  await expect(app.button('Start the scuffle')).toBeVisible();
});

test('the window comes back at its size, place and zoom', async ({ app }) => {
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].unmaximize());
  const bounds = { x: 120, y: 70, width: 1100, height: 640 };
  await expect(async () => {
    await app.electron.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), bounds);
    expect((await app.windows())[0].bounds).toEqual(bounds);
  }).toPass();
  await choose(app, 'View', 'Larger');
  await app.close();
  await app.start();
  await expect.poll(async () => (await app.windows())[0].bounds).toEqual(bounds);
  expect(await app.page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.1);
});

test('a scuffle is begun and played with no mouse', async ({ app, scuffle }) => {
  await tabTo(app, 'Try the example');
  await app.press('Enter');
  await app.page.getByTestId('outlook').waitFor();
  await app.press('e', '4', '3', '4');
  await app.press('c', 'k', '1', '0', '3', 'Enter');
  await expect(app.lastLine).toContainText(/Sandy counterattacked.*success.*Beast: Gumption 6 → 5/);
  await tabTo(app, 'Backdrop and markers');
  await app.press('Enter');
  await tabTo(app, 'Markers on a board');
  await app.press('Space', 'Escape');
  await expect(scuffle.dialog).toBeHidden();
  await app.button('Back to the round').waitFor();
  await app.press('Tab', 'ArrowRight', 'Enter');
  await expect.poll(() => app.savedGame().entries.at(-1).command.do).toBe('place');
  await expect(scuffle.card('Sandy')).toContainText('Taken Out');
});

test('a battle is begun, played and overruled with no mouse', async ({ app, battle }) => {
  await tabTo(app, 'New battle');
  await app.press('Enter');
  await tabTo(app, 'Start the battle');
  await app.press('Enter');
  await battle.turn.waitFor();
  await app.press('6', '1');
  await battle.draw('9C');
  await app.press('Tab', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Shift+ArrowUp');
  await expect(battle.panel('move-length')).toHaveText('3.1');
  await app.press('Enter');
  await expect(app.lastLine).toContainText('Red’s Colony Rifles moved 3.1 cm.');

  await battle.draw('8C');
  await app.press('Tab', 'Enter', 'Tab', 'Enter');
  await expect(app.refusal).toContainText('Colony Rifles (Blue 1) can’t see Colony Rifles (Red 1)');
  await app.press('o', '2', '3');
  await battle.expectUnit('r1', '5 damage (0 permanent, 5 temporary), yellow token');

  await tabTo(app, 'Lance Teams');
  await app.press('ContextMenu');
  await tabTo(app, 'Put on red');
  await app.press('Enter');
  await battle.expectUnit('r2', /red token/);
});

test('the manual paints each picture at the width that it is shown', async ({ app }) => {
  await choose(app, 'Help', 'Referee’s manual');
  await app.page.getByRole('article').waitFor();
  const pictures = await app.page.getByRole('article').getByRole('img').all();
  expect(pictures.length).toBeGreaterThan(5);
  for (const picture of pictures) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty('width', await picture.evaluate(({ clientWidth }) => clientWidth));
  }
});
