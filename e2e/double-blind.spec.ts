import { expect, test } from './pages/fixtures';

const rowsOf = (page, side) => page.getByTestId(`force-${side}`).locator('[data-figure]');

test('a double-blind battle is played in turn behind a curtain, to its end and its replay', async ({ app, battle }) => {
  test.setTimeout(120_000);
  await battle.chooseTable('Night Raid on Depot Nine');
  await expect(app.page.getByRole('checkbox', { name: 'Double-blind' })).toBeChecked();
  await app.button('Start the battle').click();
  let tv = await app.openTv();
  await expect(tv.getByTestId('tv-force-red')).toBeVisible();
  await expect(tv.locator('main')).not.toContainText(/Comet Jumpers|Void Guard/);

  await app.button('In turn').click();
  await expect(tv.getByTestId('tv-curtain')).toContainText('Red to the screen');
  await app.press('F8');
  await expect(tv.getByTestId('tv-force-red')).toContainText('Comet Jumpers');
  await expect(tv.locator('main')).not.toContainText('Void Guard');
  await battle.draw('9C');
  await battle.move([20, 8], [30, 20]);
  await expect(tv.getByTestId('tv-curtain')).toContainText('Blue to the screen');
  await app.press('F8');
  await expect(tv.getByTestId('tv-force-blue')).toContainText('Void Guard');
  await expect(tv.locator('main')).not.toContainText('Comet Jumpers');

  const eyes = app.page.getByRole('group', { name: 'You see' });
  await eyes.getByRole('button', { name: 'Blue' }).click();
  await expect(app.log).toContainText('Red acted.');
  await expect(rowsOf(app.page, 'red')).toHaveCount(0);
  await eyes.getByRole('button', { name: 'All' }).click();
  await expect(rowsOf(app.page, 'red')).toHaveCount(5);

  await app.crashAndResume();
  tv = app.electron.windows().find((page) => page !== app.page) ?? (await app.openTv());
  await expect(tv.getByTestId('tv-curtain')).toContainText('Blue to the screen');

  // The computer plays the rest for both sides, with no pause between its steps.
  await app.page.evaluate(async () => {
    const ask = async (name, request = {}) => JSON.parse(await window.referee.request(name, request)).value;
    await ask('computer.seat', { seats: { levels: { red: 'quick', blue: 'quick' }, pace: 'brisk', realDice: false } });
    for (let plan; (plan = await ask('computer.plan'));) await ask('computer.play', { ticket: plan.ticket });
  });
  await app.page.reload();
  await expect(battle.turn).toHaveText('Battle over');
  await app.button('Replay what each side believed').click();
  await expect(app.page.getByTestId('hindsight')).toContainText('What Blue believed');
  await app.button('On the TV').click();
  await expect(tv.getByTestId('hindsight')).toContainText('The truth');
});
