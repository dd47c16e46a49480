import type { App } from './pages/app';
import { expect, test } from './pages/fixtures';

/** Slow enough for the first click's work to be on the screen when the second lands. */
const SLOWLY = { delay: 120 };

async function hold(app: App, key: string) {
  const { keyboard } = app.page;
  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down(key);
  await keyboard.up(key);
}

/** Requests are answered in order, so this sees whatever an earlier click has done. */
const logged = (app: App, words: string) =>
  app.page.evaluate(async (words) => {
    const { value } = await referee.request('game.log', { upTo: 999 }).then(JSON.parse);
    return value.lines.filter(({ text }) => text.includes(words)).length;
  }, words);

test('a double click or a held key creates, adds, passes and undoes once', async ({ app, battle }) => {
  await app.button('Troops').click();
  await app.button('New roster').dblclick(SLOWLY);
  const { value } = await app.page.evaluate(() => referee.request('roster.list', {}).then(JSON.parse));
  expect(value.rosters.map(({ roster }) => roster.name)).toEqual(['Starter roster', 'New roster']);

  await app.button('Journal').click();
  await battle.chooseTable('Beacon Hill');
  await battle.startWith('picked');
  const add = app.button('Add Colony Rifles');
  await add.dblclick(SLOWLY);
  expect(await logged(app, 'joined')).toBe(1);
  await add.focus();
  await hold(app, 'Enter');
  await hold(app, ' ');
  await expect.poll(() => logged(app, 'joined')).toBe(3);
  await app.button('Undo').dblclick(SLOWLY);
  expect(await logged(app, 'joined')).toBe(2);
  await app.page.keyboard.down('Control');
  await hold(app, 'z');
  await app.page.keyboard.up('Control');
  await expect.poll(() => logged(app, 'joined')).toBe(1);

  await app.button('Home').click();
  await battle.startAsRed();
  await battle.turn.dblclick(SLOWLY);
  await expect(app.page.getByRole('dialog')).toBeVisible();
  await app.press('Escape');
  await app.button(/^Pass/).dblclick(SLOWLY);
  expect([await logged(app, 'passed'), await logged(app, 'drew')]).toEqual([1, 1]);
  await expect(battle.turn).toHaveText('Blue · Turn 2');
});

test('a double click confirms one turn and rolls for no other, but counts twice on a stepper', async ({
  app,
  scuffle,
}) => {
  await scuffle.startExample();
  await app.button('Heat: more').dblclick(SLOWLY);
  await expect(scuffle.heat).toHaveValue('2');
  await app.press('t', ...'315264');
  await expect(scuffle.up).toHaveText('Quinn is Pinned Down');
  await app.press('1', '6', '3');
  await app.button(/^Confirm/).dblclick(SLOWLY);
  expect(await logged(app, 'defended')).toBe(1);
  await expect(scuffle.up).toHaveText('Sandy is Pinned Down');
  await app.saved();
  expect(app.savedGame().pending.answers).toEqual({});
});
