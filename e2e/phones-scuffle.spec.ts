import { AxeBuilder } from '@axe-core/playwright';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { Phone, Players } from './pages/phone';

const MARKUP = '<b>Cy</b> & co 🚀';

async function rollReal(phone: Phone, faces: Record<string, number>, meanwhile = async () => {}) {
  await phone.tap('My dice');
  for (const [name, face] of Object.entries(faces))
    await phone.page
      .getByRole('group', { name })
      .getByRole('button', { name: `${face}`, exact: true })
      .tap();
  await meanwhile();
  await phone.tap('That’s my roll');
}

test('three phones play a scuffle to its end, through a dropped connection and a kill', async ({
  app,
  scuffle,
  phoneBrowser,
}) => {
  needsTwoDisplays();
  const players = new Players(app);
  const bar = () => app.page.getByTestId('phones-bar');
  const part = (phone: Phone, id: string) => phone.page.getByTestId(id);

  await scuffle.startExample();
  await expect(bar()).toHaveCount(0);
  await app.electron.evaluate(() => (process.env.SOR_LOOPBACK_HOSTS = 'table.test hotspot.test'));
  expect(await players.invite()).toMatch(/^http:\/\/table\.test:\d+$/);
  const tv = await app.tvAfter(() => app.button('Code on the TV').click());
  const codeFor = (page, url) => page.getByRole('img', { name: `QR code for ${url}` });
  await expect(codeFor(tv, await players.chooseNetwork('hotspot.test'))).toBeVisible();
  const url = await players.chooseNetwork('table.test');
  for (const page of [app.page, tv]) await expect(codeFor(page, url)).toBeVisible();

  const causes = players.panel.getByText('Guest Wi-Fi.');
  await expect(causes).toBeHidden();
  await app.electron.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 60_000;
  });
  await expect(bar()).toContainText('Nobody yet');
  await expect(causes).toBeVisible();

  const phones = await Promise.all([1, 2, 3].map(() => Phone.open(phoneBrowser, url)));
  const [quinn, sandy, jimmy] = phones;
  expect(await quinn.page.evaluate(() => isSecureContext)).toBe(false);
  await quinn.button('Quinn').waitFor();
  await expect(causes).toBeHidden();
  await quinn.expectUsable();
  await quinn.join('Ann', 'Quinn');
  await sandy.join('Bob', 'Quinn');
  await jimmy.join(MARKUP, 'Jimmy');
  await expect(players.row(MARKUP)).toContainText('asks to play Jimmy');
  expect(jimmy.heard.join()).not.toMatch(/Lightning|Bugblatter|gumption/);
  await players.admit('Ann');
  await expect(players.row('Bob')).toContainText('whom Ann plays');
  await players.admit('Bob');
  await players.row('Bob').getByRole('combobox').selectOption('Sandy');
  await expect(part(sandy, 'sheet')).toContainText('Muscles');
  expect((await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()).violations).toEqual([]);
  await players.panel.getByRole('button', { name: 'Back to the game' }).click();
  await expect(app.button('Back to the game')).toHaveCount(0);
  await players.close();
  await bar().getByRole('button', { name: 'Admit' }).click();
  await expect(bar()).toContainText('3 phones connected');

  // In A Tight Spot each keeps the lower die: 1, 2 and 4.
  await app.press('t');
  await rollReal(quinn, { first: 3, second: 1 });
  await rollReal(jimmy, { first: 6, second: 4 });
  await rollReal(sandy, { first: 5, second: 2 });
  await expect(scuffle.up).toHaveText('Quinn is Pinned Down');
  await expect(part(jimmy, 'headline')).toHaveText('Trading Blows!');
  await expect(part(jimmy, 'meanwhile')).toContainText('Quinn defends against');
  await expect(jimmy.button(/^Roll/)).toHaveCount(0);

  await expect(part(quinn, 'needed')).toContainText(/Hard: 15 or more\s*30%\s*Fail, and you take 3 Harm/);
  await expect(part(quinn, 'doing')).toContainText('Quinn defends against');
  await quinn.tap('Plasma Pruning Shears');
  await expect(bar()).toContainText('Ann (Quinn): Use Plasma Pruning Shears');
  await expect(scuffle.rung).toHaveText('Hard 15+ 30%');
  await app.press('F2');
  await expect(part(quinn, 'needed')).toContainText('Tricky: 10 or more');
  await expect(scuffle.rung).toHaveText('Tricky 10+ 55%');
  await rollReal(quinn, { d20: 12, d6: 5 }, () => quinn.expectUsable());
  await expect(tv.getByTestId('tv-attempt')).toContainText(/Success.*Benefit/is);
  await app.button('Let them choose').click();
  const chosen = await app.page.getByLabel('Choice 2').inputValue();
  await quinn.button(chosen).waitFor();
  await quinn.expectUsable();
  await quinn.tap(chosen);
  await expect(app.page.getByLabel('The Benefit', { exact: true })).toHaveValue(chosen);

  await sandy.whileOffline(async () => {
    await expect(bar()).toContainText('Bob away');
    await app.press('Enter');
    await expect(scuffle.up).toHaveText('Sandy is Pinned Down');
  });
  await expect(part(quinn, 'rolled')).toContainText(chosen);
  await rollReal(sandy, { d20: 9, d6: 2 });
  await expect(scuffle.outcome).toContainText('Sandy takes 3 Harm and is Taken Out');
  await app.press('Enter');
  await expect(part(sandy, 'headline')).toHaveText('Taken Out!');

  await players.open();
  await app.button('Wait for me').click();
  await players.close();
  await jimmy.tap('Both');
  await expect(jimmy.waiting).toContainText('Both');
  await jimmy.expectUsable();

  await app.crashAndResume();
  await expect(bar()).toContainText(`${MARKUP} (Jimmy): Both`);
  await app.press('F2');
  await expect(jimmy.button('Both')).toHaveAttribute('aria-pressed', 'true');
  await expect(part(sandy, 'headline')).toHaveText('Taken Out!');
  await jimmy.page.reload();
  await expect(part(jimmy, 'needed')).toContainText('Epic: 20 or more');

  await app.press('f');
  await expect(jimmy.page.getByRole('heading', { name: 'One moment' })).toBeVisible();
  await app.press('f');
  await jimmy.tap('Roll d20 and d6');
  const face = await part(jimmy, 'rolled')
    .getByLabel(/d20 showing/)
    .getAttribute('aria-label');
  await expect(app.page.getByTestId('roll').getByLabel(face)).toBeVisible();
  await app.press('Enter');
  await app.page.getByTestId('outlook').waitFor();
  await app.button('End the scuffle').last().click();
  for (const phone of phones) await expect(part(phone, 'meanwhile')).toContainText('next game');

  await players.open();
  await app.button('Remove Bob').click();
  await expect(sandy.page.getByText('The referee removed this device.')).toBeVisible();
  await players.close();
  await bar().getByRole('button', { name: 'End the invitation' }).click();
  await expect(quinn.page.getByText('The referee has ended the invitation.')).toBeVisible();
  await expect(bar()).toHaveCount(0);
  await expect(quinn.page.goto(url)).rejects.toThrow('ERR_CONNECTION_REFUSED');

  expect(phones.flatMap(({ heard }) => heard).join()).not.toContain('minerals in these walls');
  expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
});
