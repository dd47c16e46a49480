import { expect, test } from './pages/fixtures';

test('standing armies fight two battles, with a carry-over, a crash and repairs between them', async ({
  app,
  battle,
}) => {
  test.slow();
  const item = (name: string) => app.page.getByRole('listitem', { name, exact: true });
  const review = () => app.page.getByRole('dialog', { name: 'Carry-over' });
  const damageOf = (name: string) => item(name).getByRole('textbox', { name: 'Damage', exact: true });
  const goTo = (place: string) =>
    app.page.getByRole('navigation', { name: 'Places' }).getByRole('button', { name: place }).click();

  await test.step('raise the armies', async () => {
    await battle.start('The Cinder Pass');
    await app.button('Home').click();
    await goTo('Armies');
    await app.button('Raise two armies').click();
    await app.page.getByLabel('Damage and losses carry over').check();
    await app.page.getByTestId('army-blue').getByRole('button', { name: 'Recruit' }).click();
    await app.page.getByRole('dialog').getByRole('button', { name: 'Void Guard' }).click();
    await app.page.keyboard.type('<b>Reserves</b>\n');
    await expect(item('<b>Reserves</b>')).toContainText('Void Guard');
    await item('Needle Squad').getByRole('button', { name: 'Service record' }).click();
    await app.button('Dismiss from the army').click();
    await expect(item('Needle Squad')).toBeHidden();
    await app.press('Control+z');
    await expect(item('Needle Squad')).toBeVisible();
  });

  await test.step('fight the first battle', async () => {
    await goTo('Journal');
    await battle.chooseTable('Market Day');
    await battle.startWith('picked');
    // Nothing stands along the east edge of this table.
    await app
      .button('Field Big Soprano')
      .dragTo(app.page.locator('[data-board]'), { targetPosition: await onBoard([57.2, 3]) });
    await expect(app.lastLine).toContainText('Big Soprano joined The Crimson Dominion.');
    await app.button('Field the army').click();
    await expect(battle.panel('limits')).toContainText('Units: 6 of 6');
    await app.button('Blue’s force').click();
    await app
      .button('Field Needle Squad')
      .dragTo(app.page.locator('[data-board]'), { targetPosition: await onBoard([57.5, 46.5]) });
    await expect(app.lastLine).toContainText('Needle Squad joined The Free Colonies.');
    await app.button('Field the army').click();
    await expect(app.button('Field <b>Reserves</b>')).toContainText('Too many units');
    await app.button('To the dice-off').click();
    await expect(battle.turn).toHaveText('Dice off');
    await app.press('6', '1');
    await battle.draw('6C');
    await battle.declare([57.2, 3], [57.5, 46.5]);
    await app.press('8', '7');
    await expect(app.lastLine).toContainText('Big Soprano hit Needle Squad for 15');
    await battle.draw('6D');
    await app.press('p', '3');
    await battle.expectUnit('b1', '12 damage (12 permanent, 0 temporary), crippled');
    await battle.edit('b1', 'Destroyed');
    await battle.rule('The Crimson Dominion wins');
  });

  await test.step('review the carry-over', async () => {
    await app.button('Review the carry-over').click();
    await expect(item('Big Soprano')).toContainText('Destroyed Needle Squad');
    await expect(item('Needle Squad').getByLabel('Lost')).toBeChecked();
    await damageOf('The Old Guard').fill('7');
    for (const hidden of [1, 0]) {
      await app.press('F9');
      await expect(app.page.locator('html[data-private]')).toHaveCount(hidden);
      await expect(app.page.locator('html[data-blank]')).toHaveCount(0);
      await expect(damageOf('The Old Guard')).toHaveValue('7');
    }
    await review().getByRole('button', { name: 'Carry it over' }).click();
    await expect(battle.panel('carry-over')).toContainText('Carried over for 12 units.');
    await app.press('Control+z');
    await expect(app.page.getByRole('alert')).toContainText('the armies do not count it');
    await app.press('Control+Shift+z');
    await expect(battle.panel('carry-over')).toContainText('Carried over for 12 units.');
  });

  await test.step('crash, and repair', async () => {
    await app.saved();
    await app.kill();
    await app.start();
    await goTo('Armies');
    await expect(item('Big Soprano')).toContainText('1 battle · 1 kill');
    await expect(item('Needle Squad')).toContainText('Bring back');
    await app.page.getByTestId('army-red').getByRole('button', { name: 'Repairs' }).click();
    await app.button('Repair 3 on each').click();
    await expect(damageOf('The Old Guard')).toHaveValue('4');
  });

  await test.step('fight the second battle with what is left', async () => {
    await goTo('Journal');
    await battle.chooseTable('Beacon Hill');
    await battle.startWith('standing');
    await battle.expectUnit('r1', /The Old Guard: 4 damage/);
    await app.page.getByRole('group', { name: 'What to set up' }).getByText('Free Colonies').click();
    await expect(app.button('Field Needle Squad')).toBeDisabled();
    const tv = await app.openTv();
    await expect(tv.locator('[data-figure=r1]')).toHaveAccessibleName(/The Old Guard: 4 damage/);
    await expect(tv.locator('[data-figure=b6]')).toContainText('<b>Reserves</b>');
    await app.button('To the dice-off').click();
    await expect(battle.turn).toHaveText('Dice off');
    await app.press('6', '1');
    await battle.rule(/draw/i);
    await app.button('Back to the campaign').click();
  });

  await test.step('carry it over later, and take the first back', async () => {
    await goTo('Armies');
    await item('Beacon Hill').getByRole('button', { name: 'Review' }).click();
    await expect(review()).toContainText('Keeps 4 damage');
    await app.press('Enter');
    await expect(review()).toHaveCount(0);
    await expect(item('Big Soprano')).toContainText('2 battles · 1 kill');
    await expect(battle.panel('standings').getByRole('row')).toHaveText([
      /Crimson Dominion\s*Free Colonies/,
      /Played\s*22/,
      /Won\s*10/,
      /Drawn\s*11/,
      /Lost\s*01/,
      /destroyed\s*10/,
      /Units lost\s*01/,
    ]);
    await item('Market Day at Tolliver').getByRole('button', { name: 'Take back' }).click();
    await expect(app.page.getByRole('alert')).toContainText('“Beacon Hill” built on this.');
    await app.button('Take it back anyway').click();
    await expect(item('Big Soprano')).toContainText('1 battle · 0 kills');
    await expect(damageOf('Needle Squad')).toHaveValue('0');
  });

  async function onBoard(at: readonly [number, number]) {
    const [x, y] = await battle.pixel(at);
    const board = await app.page.locator('[data-board]').boundingBox();
    return { x: x - board.x, y: y - board.y };
  }
});

test('redo in a popover leaves other fields alone, and nothing takes a name past 200 characters', async ({ app }) => {
  await app.button(/^Armies$/).click();
  await app.button('Raise two armies').click();
  const name = await app.page.getByRole('textbox', { name: 'Name of The Old Guard' }).elementHandle();
  await name.selectText();
  await app.page.keyboard.insertText('Zed');
  await app.press('Control+z');
  await app
    .button(/^Service record/)
    .last()
    .click();
  await app.button('Dismiss from the army').waitFor();
  await app.press('Control+Shift+z');
  expect(await name.inputValue()).toBe('The Old Guard');

  await app.press('Escape');
  // As a redo or an input method does, this passes by the field's own limit.
  await name.evaluate((field) => {
    field.value = 'x'.repeat(230);
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  });
  await expect(app.page.getByRole('textbox', { name: `Name of ${'x'.repeat(200)}`, exact: true })).toBeVisible();
});
