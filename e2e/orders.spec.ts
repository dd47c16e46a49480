import { expect, test } from './pages/fixtures';

test('typed orders deploy, move and attack, and a bad one says what is wrong', async ({ app, battle }) => {
  const field = battle.panel('order');
  const placeOf = async (id: string) => {
    const { value } = JSON.parse(await app.page.evaluate(() => window.referee.request('game.view', {})));
    return value.view.scene.figures.find((figure) => figure.id === id).at;
  };
  await battle.chooseTable('Market Day at Tolliver');
  await battle.startWith('picked');
  await app.button('Ready-made army').click();
  await app.button('Blue’s force').click();
  await app.button('Ready-made army').click();
  await battle.row('b6').waitFor();

  await test.step('in set-up, the square says whose unit it is', async () => {
    await battle.order('1 L12');
    await app.press('Enter');
    await expect.poll(() => placeOf('b1')).toEqual([57.5, 57.5, expect.any(Number)]);
    await battle.order('1a1');
    await app.press('Enter');
    await expect.poll(() => placeOf('r1')).toEqual([2.5, 2.5, 180]);
    await app.press('Enter', '6', '1');
  });

  await test.step('an order that is typed before the card is in waits its turn, and its F freezes nothing', async () => {
    await expect(battle.phase).toHaveText('Event');
    await app.page.keyboard.type('9c/1 F12\n');
    await expect(battle.panel('order-shortfall')).toContainText('It can’t get to F12.');
    await expect(battle.panel('move-length')).toHaveText('13.0');
    await expect(battle.panel('tv-banner')).toHaveCount(0);
    await app.press('Escape');
  });

  await test.step('a bad order stays in the field to be mended', async () => {
    await battle.order('9 A3');
    await expect(field).toContainText('Red has no unit 9.');
    await field.getByRole('textbox').fill('1 A3');
    await expect(field).toContainText('Move Colony Rifles to A3');
    await app.press('Enter', 'ArrowRight', 'ArrowDown', 'Enter');
    await battle.actionDone();
    expect(await placeOf('r1')).toEqual([3.5, 13.5, 180]);
    await app.press('Control+z');
    await expect.poll(() => placeOf('r1')).toEqual([2.5, 2.5, 180]);
  });

  await test.step('an attack is declared, the rules have their say, and another order calls it off', async () => {
    await battle.order('1 attacks Blue 1');
    await expect(app.refusal).toBeVisible();
    await app.press('o');
    await expect(battle.panel('attack')).toContainText('Colony Rifles');
    await battle.order('1 A3');
    await expect(battle.panel('move-length')).toHaveText('10.0');
    await expect(battle.panel('attack')).toHaveCount(0);
  });
});
