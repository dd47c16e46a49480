import { expect, test } from './pages/fixtures';

const coachIn = (app) => async (words) => expect(app.page.getByTestId('coach')).toContainText(words);

test('the tour teaches a battle and then a scuffle, by playing them', async ({ app, battle, scuffle }) => {
  const says = coachIn(app);
  await app.button('Learn a battle').click();
  await says('Dice off');
  await app.press('6', '1');
  await says('Red draws a card: press Space');
  await battle.draw('9C');
  await says('Drag a Red unit');
  await battle.move([13, 11], [13, 5]);
  await battle.draw('8C');
  await says('Click a Blue unit, then an enemy');
  await battle.declare([37, 49], [39, 13]);
  await says('Support, and the roll');
  await app.press('1', '2');
  await battle.draw('7C');
  await says('Take any action for Red');
  await app.press('p', '1');
  await battle.draw('6C');
  await says('Press Y to clear Blue’s');
  await app.press('y');
  await says('Nothing is final');
  await app.press('Control+z');
  await says('Right-click any unit');
  await battle.edit('r3', 'yellow token Put on yellow');
  await says('The players’ screen');
  await app.button(/^Next$/).click();

  await app.button('Learn a scuffle').click();
  await says('How’s It Lookin’?');
  await app.press('e');
  await says('Everyone rolls');
  await app.press('3', '3', '3');
  await says('Press D to defend');
  await app.press('d', '1', '9', '3');
  await says('The outcome is yours');
  await app.press('Enter');
  await says('Finish the round');
  await app.press('d', '1', '9', '3', 'Enter', 'd', '1', '9', '3', 'Enter');
  await says('Nothing is final');
  await app.button('Skip the tour').click();
  await expect(app.page.getByTestId('coach')).toHaveCount(0);
  await expect(scuffle.card('Quinn')).toBeVisible();

  await app.button('Home').click();
  await expect(app.page.getByTestId('home')).toContainText(/0 games.*Discarded and practice games \(2\)/s);
  await expect(app.page.getByTestId('resume')).toBeHidden();
  await expect(app.button('Recap on the TV')).toBeDisabled();
  await app.button('New campaign').click();
  await app.page.keyboard.type('The Rim War');
  await app.press('Enter');
  await expect(app.page.getByRole('heading', { name: 'The Rim War' })).toBeVisible();
  await expect(app.button('Learn a battle')).toHaveCount(0);
});
