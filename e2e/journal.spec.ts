import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './pages/app';
import { expect, test } from './pages/fixtures';

const home = async (app: App) => {
  await app.button('Home').click();
  await app.page.getByTestId('home').waitFor();
};
const rows = (app: App) => app.page.getByTestId('journal').getByRole('listitem');

/** Saves the first game's report, and gives its text. */
async function report(app: App, which: string) {
  const file = join(app.folder, `${which}.html`);
  await app.electron.evaluate(
    ({ dialog }, filePath) => (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
    file,
  );
  await app.button(which).click();
  await expect(app.page.getByRole('status')).toContainText(file);
  return readFileSync(file, 'utf8');
}

test('a scuffle interrupts a battle, and the journal keeps both with notes that can be searched', async ({
  app,
  battle,
  scuffle,
}) => {
  await battle.startAsRed();
  await battle.carry([19, 13], [19, 14]);
  await app.page.mouse.up();
  await home(app);
  await scuffle.startExample();
  await app.button('End the scuffle').click();
  await home(app);
  await expect(rows(app)).toHaveText([/Bugblatter.*It is over/s, /Market Day.*turn 2 · Blue to play.*Under way/s]);
  await expect(rows(app).last().getByRole('img', { name: 'The battlefield' })).toBeVisible();

  await rows(app).last().getByRole('button', { name: 'Note, name and report' }).click();
  await app.page.getByLabel('Only you see this').fill('Blue owes a forfeit');
  await app.press('Escape');
  await app.button('Add a note').click();
  await app.page.keyboard.type('The harbour is closed');
  await app.page.getByLabel('For next time').fill('The egg hatches');
  await app.page.getByLabel('Search the journal').fill('forfeit');
  await expect(rows(app)).toHaveText([/Market Day/]);
  await app.close();

  await app.start();
  await expect(app.page.getByLabel('For next time')).toHaveValue('The egg hatches');
  await expect(rows(app).first().getByRole('textbox')).toHaveValue('The harbour is closed');
  const opened = app.electron.waitForEvent('window');
  await app.button('Recap on the TV').click();
  const recap = (await opened).getByTestId('tv-recap');
  await expect(recap).toContainText(/Market Day.*To be continued.*Bugblatter.*It is over/s);
  await expect(recap).not.toContainText(/forfeit|egg|harbour/);
  await app.press('Enter');
  await expect(battle.turn).toContainText('Blue · Turn 2');
});

test('a prepared battle waits in the journal, and the TV shows nothing of it until it is brought out', async ({
  app,
  battle,
}) => {
  const tv = await app.openTv();
  await tv.evaluate(() => {
    window.sent = [];
    window.projector.subscribe((message) => window.sent.push(JSON.parse(message).view?.kind));
  });
  await battle.chooseTable('Beacon Hill');
  await app.page.getByLabel('Prepare it for later').check();
  await battle.startWith('picked');
  await app.button('Add Void Guard').click();
  await home(app);
  await expect(app.page.getByTestId('resume')).toBeHidden();
  await app.page.getByTestId('prepared').getByRole('button', { name: 'Beacon Hill' }).click();
  await app.button('Bring to the table').waitFor();
  expect(await tv.evaluate(() => [...new Set(window.sent.filter(Boolean))])).toEqual(['title']);
  await app.button('Bring to the table').click();
  await expect(tv.getByTestId('tv-force-red')).toContainText('Void Guard');
});

test('a game replays step by step on either screen, and a new one starts from any step', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.move([19, 13], [19, 15]);
  await battle.draw('8C');
  await app.press('p');
  await home(app);
  await app.button('Replay').click();
  const past = app.page.getByTestId('past');
  await expect(past).toContainText('Before anything had happened');
  const tv = await app.openTv();
  await app.press('ArrowRight', 'ArrowRight');
  await expect(past).toContainText('Red drew the 9 of clubs');
  await expect(tv.getByTestId('tv-title')).toBeVisible();

  await app.button('On the TV').last().click();
  await expect(tv.getByTestId('tv-headline')).toHaveText('Red to act');
  await app.press('Space');
  await expect(tv.getByTestId('tv-headline')).toHaveText('Colony Rifles moved 2 cm');
  await app.press('Escape');
  await expect(tv.getByTestId('tv-headline')).toHaveText('Blue passed');

  await app.log.getByText('9 of clubs').click();
  await app.button('Start a new game from here').click();
  await expect(app.button('Home')).toContainText('Market Day at Tolliver, again');
  await expect(battle.turn).toContainText('Red · Turn 1');
  await app.press('p');
  await home(app);
  await expect(rows(app)).toHaveText([/again.*turn 2/s, /Tolliver.*turn 3/s]);
});

test('a scuffle’s report comes with or without its secrets', async ({ app, scuffle }) => {
  await scuffle.startExample();
  await app.button('Add an opponent').click();
  await app.page.getByLabel('Not on the TV').check();
  await scuffle.addOpponent('Lurker', 4, 1);
  await app.button('Hide Low oxygen').click();
  await app.press('e', '1', '1', '1', '9', '2', 'Enter', '2', '0', '3', 'Enter', '2', '0', '3', 'Enter');
  await app.page.getByTestId('outlook').waitFor();
  await home(app);
  await app.button('Note, name and report').click();
  await app.page.getByLabel('Only you see this').fill('It guards an egg');

  const [open, full] = [await report(app, 'For the players'), await report(app, 'With secrets')];
  for (const page of [open, full]) expect(page).toMatch(/Quinn defended against Ravenous Bugblatter Beast.*Taken Out/);
  for (const secret of ['Lurker', 'Low oxygen', 'guards an egg', 'toxic']) {
    expect([secret, open.includes(secret), full.includes(secret)]).toEqual([secret, false, true]);
  }
});

test('a battle’s report is one page with its pictures inside, in which markup stays text', async ({ app, battle }) => {
  const title = '</title><script>alert(1)</script> & "co"';
  await battle.chooseTable('Beacon Hill');
  await app.page.getByLabel('Name of the battle').fill(title);
  await battle.startWith('ready');
  await app.press('6', '1');
  await battle.draw('9C');
  await app.press('p');
  await home(app);
  await app.button('Note, name and report').click();
  const found = await app.page.evaluate(
    (html) => {
      const page = new DOMParser().parseFromString(html, 'text/html');
      const sources = [...page.querySelectorAll('[src], [href]')].map((each) => each.getAttribute('src')?.slice(0, 15));
      return { titles: [page.title, page.querySelector('h1').textContent], scripts: page.scripts.length, sources };
    },
    await report(app, 'For the players'),
  );
  expect(found).toEqual({ titles: [title, title], scripts: 0, sources: ['data:image/webp', 'data:image/webp'] });
});

test('a discarded game leaves the journal and can be brought back, and a note half typed at quitting is kept', async ({
  app,
  battle,
}) => {
  await battle.start('Beacon Hill');
  await home(app);
  await app.button('Note, name and report').click();
  await app.button('Discard it').click();
  await expect(app.page.getByTestId('resume')).toBeHidden();
  await app.page.getByLabel('For next time').pressSequentially('Bring dice');
  await app.close();

  await app.start();
  await expect(app.page.getByLabel('For next time')).toHaveValue('Bring dice');
  await app.page.getByText('Discarded and practice games (1)').click();
  await app.button('Bring back').click();
  await expect(app.page.getByTestId('resume')).toContainText('Beacon Hill');

  // Ctrl+Z while the game opens is not the home screen's, where it would discard the game again.
  await app.button(/^Resume/).evaluate((button) => {
    button.click();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', code: 'KeyZ', ctrlKey: true, bubbles: true }));
  });
  await battle.turn.waitFor();
  await home(app);
  await expect(app.page.getByTestId('resume')).toContainText('Beacon Hill');
});

test('nothing changes the game from behind the rules, or while looking back', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.click([19, 13]);
  await app.press('?');
  await expect(app.page.getByRole('dialog')).toContainText(/Printed rule.*Our ruling.*Option/s);
  await app.press('ArrowDown', 'p', 'Escape');
  await expect(app.page.getByTestId('move-length')).toBeHidden();
  await app.log.getByText('Dice off').click();
  await app.page.getByTestId('past').waitFor();
  await app.press('Control+z', 'Escape');
  await expect(app.lastLine).toContainText('Red drew the 9 of clubs');
});

test('a new campaign takes a note before it has a game', async ({ app }) => {
  await app.button('New campaign').click();
  await app.page.keyboard.type('The Rim War');
  await app.press('Enter');
  await app.button('Add a note').click();
  await expect(rows(app).getByRole('textbox')).toBeFocused();
  await app.page.keyboard.type('The duke is a robot');
  await app.close();

  await app.start();
  await expect(rows(app).getByRole('textbox')).toHaveValue('The duke is a robot');
});
