import { execFileSync } from 'node:child_process';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { ScenarioPage } from './pages/scenario';

/** X's key codes, named after what a US keyboard has in that position. */
const CODES = {
  ...Object.fromEntries([...'1234567890'].map((digit, index) => [digit, 10 + index])),
  ...{
    Q: 24,
    Y: 29,
    P: 33,
    Z: 52,
    C: 54,
    F: 41,
    Period: 60,
    Backslash: 51,
    Pad1: 87,
    Pad6: 85,
    Ctrl: 37,
    Shift: 50,
    AltGr: 108,
  },
};

/** Chromium expects evdev's key codes, which the virtual server does not start with. */
const useLayout = (layout: string) => execFileSync('setxkbmap', ['-rules', 'evdev', layout]);

/** Presses real keys by position. Playwright's own keys ignore the layout. */
function strike(...chords: string[]) {
  const codes = chords.map((chord) => chord.replace(/\w+/g, (name) => CODES[name]));
  execFileSync('xdotool', ['key', ...codes]);
}

test.describe('real layouts', () => {
  test.beforeEach(needsTwoDisplays);
  test.afterEach(() => process.env.SOR_TWO_DISPLAYS && useLayout('us'));

  test('French and Czech: - and + zoom, other keys of the top row are dice, and a dialog lets zoom through', async ({
    app,
    battle,
  }) => {
    const scale = async () => Number(await app.page.locator('[data-board]').getAttribute('data-scale'));
    await battle.start('Market Day at Tolliver');
    await battle.pixel([0, 0]);
    await app.press('+', '+');
    const before = await scale();
    useLayout('fr');
    strike('6');
    await expect.poll(scale).toBeLessThan(before);
    useLayout('cz');
    strike('1');
    await expect.poll(scale).toBeCloseTo(before);
    useLayout('fr');
    strike('2', 'Shift+5');
    await expect(app.log).toContainText(/Red 2, Blue 5/);
    strike('9', 'C');
    await expect(battle.phase).toHaveText('Action');

    await app.press('?');
    await app.page.getByRole('article').waitFor();
    strike('Ctrl+6');
    await expect.poll(() => app.page.evaluate(() => devicePixelRatio)).toBeCloseTo(0.9);
    strike('Ctrl+0');
    await expect.poll(() => app.page.evaluate(() => devicePixelRatio)).toBe(1);
  });

  test('French, German and Russian: / opens the order field, and the keys of 4, F and 7 type those', async ({
    app,
    battle,
  }) => {
    await battle.startAsRed();
    for (const [layout, slash] of Object.entries({ fr: 'Shift+Period', de: 'Shift+7', ru: 'Shift+Backslash' })) {
      useLayout(layout);
      strike(slash, '4', 'F', '7');
      await expect(battle.panel('order'), layout).toContainText('Move Bulwark Tanks to F7');
      await app.press('Escape');
      await expect(battle.panel('order')).toHaveCount(0);
    }
  });

  test('German: AltGr types [ and ], and undo is on the key marked Z', async ({ app }) => {
    const editor = new ScenarioPage(app);
    const left = () => expect.poll(() => editor.saved().table.terrain[0]?.outline[0][0]);
    await editor.startBlank();
    await app.press('p');
    await editor.click([10, 20], [20, 20], [20, 30], [10, 30], [10, 20]);
    await left().toBe(10);
    useLayout('de');
    strike('AltGr+9');
    await left().toBeLessThan(10);
    strike('Ctrl+Y');
    await left().toBe(10);
    strike('AltGr+8');
    await left().toBeGreaterThan(10);
  });

  test('Russian and Greek: letters go by position, the keypad gives dice, and Ctrl+Q quits from a dialog', async ({
    app,
    battle,
  }) => {
    await battle.start('Market Day at Tolliver');
    useLayout('ru');
    strike('Pad6', 'Pad1', '9', 'C');
    await expect(battle.phase).toHaveText('Action');
    strike('P');
    await expect(battle.turn).toHaveText('Blue · Turn 2');
    strike('Ctrl+Z');
    await expect(battle.turn).toHaveText('Red · Turn 1');
    useLayout('gr');
    strike('Ctrl+Shift+Z');
    await expect(battle.turn).toHaveText('Blue · Turn 2');

    await app.press('?');
    await app.page.getByRole('article').waitFor();
    const closed = app.electron.waitForEvent('close', { timeout: 20_000 });
    strike('Ctrl+Q');
    await closed;
  });
});

test('a console that takes itself for a Mac’s shows and obeys a Mac’s keys', async ({ app, battle }) => {
  const { page } = app;
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await page.reload();
  await battle.startAsRed();
  await expect(app.button('Undo')).toHaveAttribute('title', /\(⌘Z\)$/);
  await app.press('Meta+l');
  await expect(app.button('Hide the secrets')).toHaveAttribute('aria-pressed', 'true');
  await app.press('Meta+l');
  await app.tvAfter(() => app.press('Meta+t'));

  await battle.panel('force-red').getByRole('listitem').getByRole('button').first().focus();
  await app.press('Meta+i');
  await expect(app.button('Put on red')).toBeVisible();
  await app.press('Escape', '?');
  await app.button(/^Keys$/).click();
  await expect(page.getByRole('row', { name: 'Opens or closes the TV' })).toContainText('⌘T');

  // The menus get only the keys that the page leaves alone.
  const reachMenus = await page.evaluate(() =>
    [{ key: 'q', metaKey: true }, { key: 'h', metaKey: true }, { key: 'F4', altKey: true }, { key: 'Escape' }].map(
      (press) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { ...press, bubbles: true, cancelable: true }),
        ),
    ),
  );
  expect(reachMenus).toEqual([true, true, true, false]);
});
