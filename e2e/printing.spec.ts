import { basename } from 'node:path';
import { expect, test } from './pages/fixtures';
import { print } from './pages/printing';

const A4 = '210x297';
const LETTER = '216x279';
const NAME = '<b>"Raid"</b> 🚀 שלום';

test('a scenario sheet keeps its secrets for the referee’s copy, and the paper is remembered', async ({ app }) => {
  await app.page.evaluate(async (name) => {
    const ask = async (request, data) => (await window.referee.request(request, data).then(JSON.parse)).value;
    const id = await ask('scenario.create', { table: 'Market Day at Tolliver' });
    const scenario = await ask('scenario.open', { id });
    scenario.rules.name = name;
    scenario.notes = 'The mayor is a spy';
    scenario.pins = [{ id: 'p1', at: [10, 30], text: 'Buried gold' }];
    scenario.roster.push({ ...scenario.roster[0], name: 'Lurkers' });
    scenario.readyForces.blue.unshift({ profile: 'Lurkers', at: [50, 30, 0], hidden: true });
    await ask('scenario.save', { id, scenario });
  }, NAME);
  await app.button('Scenarios').click();
  await app.page.getByRole('list', { name: 'Your scenarios' }).getByRole('button').click();

  const players = await print(app, 'Print', { paper: 'A4' });
  expect(basename(players.file)).toBe('b Raid b 🚀 שלום - scenario sheet.pdf');
  expect(new Set(players.pages)).toEqual(new Set([A4]));
  expect(players.text).toContain('<b>"Raid"</b>');
  expect(players.text).toContain('Scale1:4');
  expect(players.text).toContain('ColonyRifles');
  expect(players.text).not.toMatch(/mayor|gold|Lurkers|Hidden|H1/);

  const referee = await print(app, 'Print', { referee: true });
  expect(referee.file).toMatch(/\(referee\)\.pdf$/);
  for (const secret of ['Themayorisaspy', 'Buriedgold', 'Lurkers']) expect(referee.text).toContain(secret);

  await app.button('Troops').click();
  await app.saved();
  await app.kill();
  await app.start('--lang=en-US');
  await app.button('Troops').click();
  const roster = await print(app, 'Print the roster');
  expect(roster.pages).toEqual([A4]);
  expect(roster.text).toContain('Move14cmRangeanyvsI2d8HvsV2d6AvsWd6+d8ARecoveryd10');
});

test('forces, crew cards and the one-page references print', async ({ app, battle, scuffle }) => {
  await battle.start('The Cinder Pass');
  expect((await print(app, 'Print the forces', { paper: 'Letter' })).pages).toEqual([LETTER, LETTER]);

  await app.button('Home').click();
  await app.button('Take the example’s crew').click();
  const crew = await print(app, 'Print crew cards');
  const hero = await app.page.getByTestId('crew').getByRole('listitem').first().getAttribute('data-name');
  expect(crew.text).toContain(hero.replaceAll(' ', ''));

  await app.button('Edit Sandy').click();
  await scuffle.dialog.getByRole('button', { name: 'Gumption: less', exact: true }).click();
  await scuffle.expectGumption('Sandy', '2 of 3');
  await app.press('Escape');
  const hurt = await print(app, 'Print crew cards');
  expect(hurt.text.match(/(?<=gumption)\dof\d/gi)).toEqual(['3of3', '2of3', '3of3']);
  const fullStars = ({ fills }) => fills.filter((colour) => colour === '#ffc83d').length;
  expect(fullStars(crew) - fullStars(hurt)).toBe(1);

  await app.press('?');
  // Letter is the shorter paper.
  for (const [game, rule] of [
    ['Battle', 'Add2foreachsupporter'],
    ['Scuffle', 'Epic20ormore'],
  ]) {
    await app.button(`${game} rules`).click();
    const reference = await print(app, 'Print a one-page reference');
    expect(reference.pages).toEqual([LETTER]);
    expect(reference.text).toContain(rule);
  }
});
