import { expect, test } from './pages/fixtures';
import { colourAt, groundFinished } from './pages/ground';
import { MapsPage, quarterAt } from './pages/maps';
import { Phone, Players } from './pages/phone';
import { ScenarioPage } from './pages/scenario';
import { SidePage } from './pages/side';

const ask = (app, name, request) =>
  app.page.evaluate(async (asked) => JSON.parse(await window.referee.request(...asked)).value, [name, request]);

async function submit(app, command) {
  const { verdict } = await ask(app, 'game.act', { intent: { do: 'submit', command } });
  expect(verdict.refusals).toEqual([]);
}

/** All on one line of sight, through the gap between the ridges. */
const PLACES = { r2: [32, 4], r4: [34, 8], b4: [15, 42.5], b5: [14.5, 46] };

test('a double-blind battle is played to victory from two phones, through a dropped line and a kill', async ({
  app,
  battle,
  phoneBrowser,
}) => {
  test.setTimeout(180_000);
  await battle.chooseTable('Night Raid on Depot Nine');
  await battle.startWith('picked');
  await submit(app, { do: 'set-options', changes: { crippledAt: 2, destroyedAt: 2 } });
  for (const [unit, at] of Object.entries(PLACES)) await submit(app, { do: 'deploy', unit, at: [...at, 0] });

  const phones = await Phone.seatAll(phoneBrowser, app, { Ann: 'Red', Bob: 'Blue' });
  const [red, blue] = phones.map((phone) => new SidePage(phone));
  expect(await red.page.evaluate(() => isSecureContext)).toBe(false);
  await groundFinished(red.page);

  await test.step('both deploy in secret', async () => {
    await red.pick('Red 1');
    await red.tapAt([30, 22]);
    await expect(red.part('refused')).toContainText('Red deploys within 10 cm of the north edge');
    await red.phone.expectUsable();
    await red.tap('Back');
    await red.tapAt([30, 8]);
    await red.tap('Put it here', 'I am ready');
    await expect(blue.summary).toContainText('Red is ready');
    await blue.pick('Blue 1');
    await blue.tapAt([19, 38]);
    await blue.tap('Put it here', 'I am ready');
    await expect(battle.panel('ready')).toHaveText('Red is ready. Blue is ready.');
    await blue.read('Briefing', (book) => expect(book).toContainText('Engines were heard'));
    expect(red.phone.heard.join()).not.toMatch(/Engines were heard|Colony Rifles/);
    expect(blue.phone.heard.join()).not.toMatch(/find the quiet one|Comet Jumpers/);
    await app.button(/^Begin/).click();
  });

  await test.step('two fingers zoom, and one pans', async () => {
    await expect(red.part('status')).toContainText('Your turn');
    const before = await red.camera();
    await red.swipe(
      [
        [-30, 0],
        [-60, 0],
      ],
      [
        [30, 0],
        [60, 0],
      ],
    );
    await expect.poll(async () => (await red.camera()).scale).toBeCloseTo(2 * before.scale, 1);
    const zoomed = await red.camera();
    await red.swipe([
      [0, 0],
      [0, 80],
    ]);
    await expect.poll(async () => (await red.camera()).y).toBeCloseTo(zoomed.y + 80, 0);
    // A tap that follows a swipe too closely only ends it.
    await expect(async () => {
      await red.tap('Show the whole table');
      await expect.poll(async () => (await red.camera()).scale, { timeout: 1000 }).toBeLessThanOrEqual(390 / 60);
    }).toPass({ timeout: 10_000 });
  });

  await test.step('Red moves unseen while Blue is off the network', async () => {
    await blue.tap('Measure');
    await blue.tapAt([30, 38]);
    await blue.tapAt([44, 38]);
    await expect(blue.summary).toContainText(/14(\.\d)? cm.*clear/s);
    await blue.tap('Done');
    await blue.phone.whileOffline(async () => {
      await red.draw('9C');
      await red.pick('Red 5');
      await red.tapAt([50, 37]);
      await expect(red.part('refused')).toContainText('can move 25 cm');
      await expect(red.phone.button(/^Stop at/)).toBeEnabled();
      await expect(red.phone.button('Ask the referee to allow it')).toBeInViewport({ ratio: 1 });
      await red.tapAt([55, 12]);
      await red.tap('Right');
      await expect(red.summary).toContainText('5 Dust Skimmers to L3');
      await red.tap('Move here');
      await expect(app.lastLine).toContainText('Dust Skimmers');
    });
    await expect(blue.part('news')).toContainText('Red acted.');
  });

  await test.step('Blue chooses the unit of an event, while Red tries an attack out', async () => {
    await red.aim('Red 1', [19, 38]);
    await expect(red.phone.button('Only trying it out')).toBeDisabled();
    await blue.draw('2H');
    await expect(blue.part('effect')).toContainText('a yellow token on a friendly unit');
    await blue.tap(/Lance Teams/);
    await blue.phone.expectUsable();
    await blue.tap('Choose');
    await blue.pass();
  });

  await test.step('the attack is declared, and its dice are typed after the app was killed', async () => {
    await red.draw('9D');
    await red.tap(/^Red 2,/);
    await expect(red.summary).toContainText('2d8H + 2');
    // The higher of two d8 averages 5.81.
    await expect(red.part('odds')).toContainText('7.8');
    await red.phone.expectUsable();
    await red.tap('My dice');
    await expect(red.phone.button('That’s my roll')).toBeVisible();
    await red.tap('Back');
    await app.crashAndResume();
    await red.phone.lost.waitFor({ state: 'detached' });
    await expect(red.summary).toContainText('2d8H + 2 against Colony Rifles');
    await red.tap('My dice');
    await red.type(5, 6);
    await expect(blue.part('news')).toContainText('8 damage');
  });

  await test.step('Blue fires back with the app’s dice, and loses three units', async () => {
    await blue.draw('9H');
    await blue.aim('Blue 1', [30, 8]);
    await expect(blue.summary).toContainText('2d4L');
    await blue.tap('Roll');
    await blue.recover(1);
    await red.draw('9S');
    await red.aim('Red 4', PLACES.b4);
    await red.tap('My dice');
    await red.type(7, 1);
    await red.recover(6);
    await blue.draw('8C');
    await blue.pass();
    await blue.recover(1);
    await red.draw('8D');
    await red.tap('Clear yellow…', 'Clear all yellow');
    await blue.draw('8H');
    await blue.pass();
    await red.draw('8S');
    await red.aim('Red 2', PLACES.b5);
    await red.tap('My dice');
    await red.type(3, 4);
    await blue.draw('6C');
    await blue.pass();
    await blue.recover(1);
  });

  await expect(red.part('result')).toContainText('Victory!');
  await expect(blue.part('result')).toContainText('Red wins');
  await expect(battle.turn).toHaveText('Battle over');
  await blue.read('Log', async (book) => {
    await expect(book.getByRole('listitem').last()).toContainText('Deployed');
    await blue.phone.expectUsable();
  });
  expect(red.phone.heard.join()).not.toContain('Void Guard');
  expect(blue.phone.heard.join()).not.toContain('Heron Strider');
  expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
});

test('a phone has a map, a hidden troop’s picture and a door, and a tape-measure battle has no board', async ({
  app,
  battle,
  phoneBrowser,
}) => {
  test.setTimeout(120_000);
  await new ScenarioPage(app).edit('Market Day at Tolliver');
  await new MapsPage(app).importOutpost();
  await new ScenarioPage(app).done();
  await battle.startWith('ready');
  const webp = await app.page.evaluate(() => {
    const ctx = document.createElement('canvas').getContext('2d');
    ctx.fillStyle = '#f0f';
    ctx.fillRect(0, 0, 300, 150);
    return ctx.canvas.toDataURL('image/webp').split(',')[1];
  });
  const picture = await ask(app, 'picture.add', { webp });
  await app.saved();
  const profile = { ...app.savedGame().start.roster[0], picture };
  const veteran = { id: 'spy', name: 'The Spies', brought: 0 };
  await submit(app, { do: 'field-unit', side: 'red', profile, veteran, at: [20, 24, 0], hidden: true });

  const [phone] = await Phone.seatAll(phoneBrowser, app, { Ann: 'Red' });
  const red = new SidePage(phone);
  await expect.poll(() => quarterAt(red.page, 15, 38)).toBe('sw');
  await red.tap('My dice');
  await phone.expectUsable();
  await red.type(6);
  await expect(red.part('hint')).toHaveText('Waiting for Blue’s die.');
  await app.page.getByRole('group', { name: 'Red’s d6' }).getByRole('button', { pressed: true }).waitFor();
  await app.press('1');
  await red.draw('9C');
  await expect(red.page.getByRole('button', { name: /^Open the door/ })).toHaveCount(1);
  await red.pick('Red hidden');
  await expect(red.part('unit').locator('img')).toHaveJSProperty('naturalWidth', 300);
  await red.tapAt([20, 34]);
  await red.tap('Open the door', 'Move here');
  await expect(app.lastLine).toContainText('The Spies');
  const doorLine = app.page.getByTestId('log').getByRole('listitem').filter({ hasText: /door/i });
  await expect(doorLine).not.toContainText('Referee');

  await test.step('the phone hears of an undo, and a move that waits is a ghost on the console', async () => {
    await app.press('Control+z');
    await expect(phone.refusal).toHaveText('The referee took back the last step.');
    await ask(app, 'phones.hold-orders', { on: true });
    const destination = () => colourAt(app.page, [20, 34]);
    await red.pick('Red hidden');
    await red.tapAt([20, 34]);
    await expect(phone.button('Move here')).toBeEnabled();
    const bare = await destination();
    await red.tap('Move here');
    await expect.poll(destination).not.toEqual(bare);
    await app.button(/^No$/).click();
    await expect(phone.refusal).toContainText('The referee said no');
    await expect(phone.button('Move here')).toBeInViewport({ ratio: 1 });
    await expect.poll(destination).toEqual(bare);
    await ask(app, 'phones.hold-orders', { on: false });
  });

  await test.step('a refused move waits until the referee clicks Allow anyway', async () => {
    await red.tap('Back');
    await red.tapAt([45, 24]);
    await red.tap('Ask the referee to allow it');
    await expect(app.page.getByTestId('phones-bar')).toContainText('too far');
    await app.press('F2');
    await app.saved();
    await expect(phone.waiting).toContainText('The Spies');
    await app.button('Allow anyway').click();
    await expect(app.lastLine).toContainText(/Referee.*The Spies.*Allowed anyway/s);
    await expect(phone.waiting).toHaveCount(0);
  });

  await app.button('Home').click();
  await battle.chooseTable('Market Day at Tolliver');
  await app.page.getByLabel('Tape measure').check();
  await battle.startWith('ready');
  await app.press('6', '1');
  await red.tap('Red');
  const players = new Players(app);
  await players.open();
  await players.admit('Ann');
  await players.close();
  await red.draw('9C');
  await expect(red.page.locator('[data-board]')).toHaveCount(0);
  await red.pick('Red 1');
  await red.part('force-blue').getByRole('button').first().tap();
  await expect(red.summary).toContainText('1 attacks Blue 1');
  await phone.expectUsable();
  await red.tap('Back', 'It has moved');
  await expect(app.lastLine).toContainText('moved');
  await red.phone.seat.getByText('Their turn').waitFor();
  expect(phone.errors).toEqual([]);
});

test('a phone has the briefing at the dice-off, and a long side name clips nothing', async ({ app, phoneBrowser }) => {
  await app.button('Run this campaign').click();
  await app.button('Play The Turnip Fields').click();
  await app.log.waitFor();
  const [phone] = await Phone.seatAll(phoneBrowser, app, { Ann: 'The Late Legion' });
  await expect(phone.page.getByTestId('briefing')).toContainText('Destroy two enemy units');
  await phone.expectUsable();
  await app.press('1', '6');
  const status = phone.page.getByTestId('status');
  await expect(status).toHaveText('Their turn · Turn 1');
  expect(await status.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
});
