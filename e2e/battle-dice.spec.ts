import { expect, test } from './pages/fixtures';

test('the odds come before the roll, S adds the most supporters, and a die can be retyped', async ({ app, battle }) => {
  await battle.startAsRed();
  await battle.place([41, 47], [39, 5]);
  await battle.declare([19, 13], [39, 5]);
  // 2d6A: seven on average, doubles 6 times in 36, and ten or more 6 times in 36.
  await expect(battle.panel('odds')).toContainText(/7\.0\s*average\s*17%\s*doubles\s*17%\s*crippled\s*0%/);
  await app.press('s');
  await expect(battle.panel('attack')).toContainText('5 supporters');

  await app.press('7');
  await expect(app.refusal).toContainText('A d6 has no 7');
  await app.press('1', '2');
  await expect(app.lastLine).toContainText('for 13 (2d6A: 1 + 2, +10 for 5 supporters)');
  await app.press('Backspace', '4');
  await expect(app.lastLine).toContainText('for 15 (2d6A: 1 + 4');
  await app.button('Retype First d6').click();
  await app.press('4');
  await expect(battle.panel('last-roll')).toContainText('Doubles!');
  await battle.expectUnit(
    'b1',
    '18 damage (0 permanent, 18 temporary), crippled, needs 4+ on its d6 to survive, red token',
  );
  await expect(app.log.getByText(/ hit /)).toHaveCount(1);
});

test('a card’s choices, a doubles roll and a d10 are all typed without waiting', async ({ app, battle }) => {
  await battle.start('Beacon Hill');
  await app.press('6', '1');
  await expect(battle.phase).toHaveText('Event');
  // A queen triggers both sides' Ranging Shot: Red takes its own, at Blue's Void Guard, and rolls the d4.
  await app.press('q', 'c');
  await expect(battle.panel('question')).toContainText('Red chooses one event');
  await app.press('a', '1', '3');
  await battle.expectUnit('b1', '3 damage (0 permanent, 3 temporary)');

  await battle.place([17, 47], [46, 8]);
  await battle.declare([33, 9], [46, 8]);
  await app.press('2', '2');
  await expect(battle.panel('last-roll')).toContainText('Doubles!');
  // The rockets' doubles hit Red's own Lance Teams, under 6 cm from the target, who then recover on their d4.
  await app.press('5');
  await battle.expectUnit('r3', '5 damage (0 permanent, 5 temporary)');
  await battle.expectUnit('b3', '4 damage (0 permanent, 4 temporary)');

  await app.press('4', '9', 'c', 'p', '1', 'Enter', '4');
  await battle.expectUnit('b1', '2 damage (2 permanent, 0 temporary)');
  await app.press('Backspace', 'Backspace', '0');
  await expect(app.lastLine).toContainText('Void Guard recovered all 3 (d10: 10).');
});

test('a real card that is already out offers a reshuffle', async ({ app, battle }) => {
  await battle.startAsRed();
  await app.press('p', '9', 'c');
  await expect(app.refusal).toContainText('The 9 of clubs is already out');
  await app.button('Reshuffle and use it').click();
  await expect(app.lastLine).toContainText('The deck was reshuffled. Blue drew the 9 of clubs.');
});
