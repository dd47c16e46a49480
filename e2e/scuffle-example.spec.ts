import { expect, needsTwoDisplays, test } from './pages/fixtures';

const BEAST = 'Ravenous Bugblatter Beast';

test('the article’s example plays on both windows, through a crash in Jimmy’s turn', async ({ app, scuffle }) => {
  needsTwoDisplays();
  await scuffle.startExample();
  let tv = await app.openTv();
  const expectFigures = async (heat: number, gumption: Record<string, string>) => {
    await expect(scuffle.heat).toHaveValue(`${heat}`);
    await expect(tv.getByTestId('tv-heat')).toContainText(`Heat ${heat}`);
    for (const [name, figure] of Object.entries(gumption)) {
      await scuffle.expectGumption(name, figure);
      await scuffle.expectGumption(name, figure, tv);
    }
  };
  const expectAttempt = async (...parts: (string | RegExp)[]) => {
    for (const part of parts) await expect(tv.getByTestId('tv-attempt')).toContainText(part, { ignoreCase: true });
  };
  const expectDice = async (d20: number, d6: number) => {
    for (const place of [app.page.getByTestId('roll'), tv.getByTestId('tv-attempt')]) {
      await expect(place.getByLabel(`d20 showing ${d20}`)).toBeVisible();
      await expect(place.getByLabel(`d6 showing ${d6}`)).toBeVisible();
    }
  };
  await expectFigures(0, { Quinn: '3 of 3', Sandy: '3 of 3', Jimmy: '3 of 3', [BEAST]: '6 of 6' });
  for (const page of [app.page, tv]) await expect(scuffle.card(BEAST, page)).toContainText('3 Harm · Shredded · Scary');

  await app.press('t', ...'315264');
  await expect(tv.getByTestId('tv-round')).toContainText(/Round 1.*In A Tight Spot/s);
  for (const page of [app.page, tv]) {
    await expect(page.getByTestId(page === tv ? 'tv-hero' : 'hero')).toHaveText([
      /Quinn.*Pinned Down/s,
      /Sandy.*Pinned Down/s,
      /Jimmy.*Trading Blows/s,
    ]);
  }

  await expect(scuffle.up).toHaveText('Quinn is Pinned Down');
  await expect(app.page.getByRole('group', { name: 'Responses' }).getByRole('button')).toHaveText([/Defend/]);
  await expect(scuffle.rung).toHaveText('Hard 15+ 30%');
  await scuffle.step('Plasma Pruning Shears').click();
  await expect(scuffle.rung).toHaveText('Tricky 10+ 55%');
  await expectAttempt('Quinn', /Tricky: needs 10/);
  await app.press('1', '2', '5');
  await expectDice(12, 5);
  await expectAttempt('Success', 'Benefit');
  await scuffle.type('The Benefit', 'Toxic rocks');
  await app.button('Keep as a tag').click();
  await app.press('Enter');
  await expect(tv.getByTestId('tv-tags')).toContainText('Toxic rocks');

  await expect(scuffle.up).toHaveText('Sandy is Pinned Down');
  await expect(app.page.getByTestId('risk')).toHaveText('On a failure Sandy takes 3 Harm and is Taken Out');
  await scuffle.step('Toxic rocks').click();
  await expect(scuffle.rung).toHaveText('Tricky 10+ 55%');
  await app.press('9', '2');
  await expectDice(9, 2);
  await expectAttempt('Fail', 'Snag');
  await expect(scuffle.outcome).toContainText('Sandy takes 3 Harm and is Taken Out');
  await expectFigures(0, { Sandy: '3 of 3' });
  await app.press('Enter');
  await expectFigures(1, { Quinn: '3 of 3', Sandy: '0 of 3' });
  for (const page of [app.page, tv]) await expect(scuffle.card('Sandy', page)).toContainText('Taken Out');

  await expect(scuffle.up).toHaveText('Jimmy is Trading Blows');
  await app.press('b', 's');
  await expect(scuffle.rung).toHaveText('Epic 20+ 5%');
  await expectAttempt(/Epic: needs 20/);
  await scuffle.type('What the strike is spent on', 'saving Sandy');
  await scuffle.step('Lightning fast reflexes').click();
  await app.press('1', '6');
  await expect(tv.getByLabel('d20 showing 16')).toBeVisible();

  await app.crashAndResume();
  tv = await app.openTv();
  await expect(scuffle.rung).toHaveText('Hard 15+ 30%');
  await app.press('5');
  await expectDice(16, 5);
  await expectAttempt('Jimmy is saving Sandy', /Hard: needs 15/, 'Success', 'Benefit');
  await app.press('Enter');
  await expectFigures(1, { Quinn: '3 of 3', Sandy: '0 of 3', Jimmy: '3 of 3', [BEAST]: '6 of 6' });

  await expect(app.page.getByTestId('outlook')).toContainText(/Sandy is Taken Out, and will not roll.*Toxic rocks/s);
  await expect(tv.getByTestId('tv-round')).toHaveText('Next: round 2');
  await app.press('e');
  await expect(app.page.getByTestId('rolling').getByRole('listitem')).toHaveText([/Quinn/, /Jimmy/]);
  await app.press('5', '3');
  await expect(scuffle.up).toHaveText('Jimmy is Trading Blows');
  await expect(tv.getByTestId('tv-round')).toContainText(/Round 2.*Evenly Matched/s);
  await expect(app.lastLine).toContainText('Round 2, Evenly Matched. Quinn 5: In The Clear; Jimmy 3: Trading Blows.');
});

test('every roll refuses a face that its die lacks, and says why', async ({ app, scuffle }) => {
  await scuffle.startExample();
  await app.press('e', '7');
  await expect(app.refusal).toContainText(/A d6 has no 7.*Quinn’s d6 takes a whole number from 1 to 6/s);
  await app.press('1', '2', '3', '2', '7');
  await expect(app.refusal).toContainText(/A d20 has no 27.*from 1 to 20/s);
  await app.press('0');
  await expect(app.refusal).toContainText('A d20 has no 0');
  await app.press('2', '0', '9');
  await expect(app.refusal).toContainText('A d6 has no 9');
  await app.press('3', 'Backspace', '8');
  await expect(app.refusal).toContainText('A d6 has no 8');
});

test('a late Knack counts, the outcome can be edited, and the player can choose the Snag', async ({ app, scuffle }) => {
  await scuffle.startExample();
  const tv = await app.openTv();
  await app.press('e', '6', '1', '6', '1', '2', '1');
  await expect(app.page.getByTestId('roll')).toContainText('Failure');
  await app.press('k');
  await expect(app.page.getByTestId('roll')).toContainText('Success');

  const [first, second] = await app.page.getByTestId('prompt').evaluateAll((all) => all.map((each) => each.title));
  await app.button('Let them choose').click();
  await expect(tv.getByTestId('tv-offer')).toContainText(first);
  await expect(tv.getByTestId('tv-offer')).toContainText(second);
  await app.press('2');
  await app.button('Harm to Sandy: more').click();
  await app.press('Enter');
  await scuffle.expectGumption('Sandy', '2 of 3');
  await expect(app.lastLine).toContainText('Referee');
  await expect(app.lastLine).toContainText(second);

  await app.press('c');
  await expect(app.refusal).toContainText(/Quinn is In The Clear.*only Act/s);
  await app.press('Escape', 'Control+z');
  await expect(scuffle.outcome).toContainText('Sandy takes 1 Harm');
  await scuffle.expectGumption('Sandy', '3 of 3');
});
