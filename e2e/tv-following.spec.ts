import { expect, test } from './pages/fixtures';

test('the TV gives the choices and follows the referee’s hand, unless it is private, frozen or secret', async ({
  app,
  battle,
}) => {
  await battle.startAsRed();
  const tv = await app.openTv();
  const [choices, profile, order] = ['tv-choices', 'tv-profile', 'tv-order'].map((id) => tv.getByTestId(id));
  /** Once the TV has had all that the console has to say. */
  const expectNoHand = async () => {
    await app.page.waitForTimeout(200);
    await app.saved();
    await expect(profile.or(order)).toHaveCount(0);
  };
  await expect(choices).toContainText('Your turn, Red');
  await expect(tv.getByTestId('tv-choice-move')).toHaveText('1, 2, 3, 4, 5 or 6');
  const lances = tv.locator('[data-figure=r2]');
  await expect(lances).toContainText(/Lance Teams.*13 cm/s);
  for (const sign of ['infantry', '2d4H', '2d6A', '2d8A']) await expect(lances.getByLabel(sign)).toBeVisible();

  await battle.carry([45, 11], [45, 16]);
  await expect(profile).toContainText('Bulwark Tanks');
  await expect(order).toContainText(/Move to J4\?\s*(4\.9|5|5\.1) cm of its/);
  await battle.pointAt([57, 50]);
  await expect(tv.getByTestId('tv-refusal')).toBeVisible();
  await app.press('x');
  await expect(app.page.getByTestId('hand')).toHaveText(/Private/);
  await expectNoHand();
  await app.press('x');
  await expect(order).toBeVisible();
  await app.press('Escape');
  await app.page.mouse.up();
  await expectNoHand();

  await app.press('f');
  await battle.row('r2').click();
  await expectNoHand();
  await app.press('f');
  await expect(profile).toContainText('Lance Teams');

  await battle.row('b3').click();
  await expect(choices).toContainText(/Your roll, Red\s*Roll two d4 and keep the higher/);
  // Lance Teams roll 2d4 and keep the higher against infantry: (1 + 6 + 15 + 28) / 16 on average.
  await expect(tv.getByTestId('tv-odds')).toContainText(/Average damage\s*3\.1/);
  await app.press('Escape');

  await expect(profile).toContainText('Lance Teams');
  await battle.edit('r2', 'Hide it');
  await expect(tv.getByTestId('tv-choice-move')).toHaveText('1, 3, 4, 5 or 6');
  await expectNoHand();
  await app.press('ArrowDown');
  await expect(battle.panel('move-length')).toBeVisible();
  await expectNoHand();
});
