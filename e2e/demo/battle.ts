import type { App } from '../pages/app';
import type { BattlePage, Spot } from '../pages/battle';
import { expect } from '../pages/fixtures';
import { photograph } from './camera';

/** Leaves a Breakthrough! with Red deployed and Blue half picked. */
export async function showSetUp(app: App, battle: BattlePage) {
  await battle.chooseTable('Last Road out of Marrowfen');
  await battle.startWith('picked');
  await app.button('Ready-made army').click();
  await expect(battle.panel('limits')).toContainText('6 of 6');
  await app.button('Blue’s force').click();
  await battle.recruit('Dust Skimmers', [42, 49]);
  await battle.recruit('Comet Jumpers', [17, 48]);
  await app.button('Add Bulwark Tanks').hover();
  await photograph(app.page, 'set-up');
  await app.button('Home').click();
}

/** Fifteen legal turns of Pitched Battle. Its cards and dice are typed in, so that it is the same every time. */
export async function playBattle(app: App, battle: BattlePage) {
  async function move(card: string, from: Spot, ...path: Spot[]) {
    await battle.draw(card);
    await battle.move(from, ...path);
  }
  /** `dice` are the attack's two, and then those of any recovery. */
  async function attack(card: string, primary: Spot, target: Spot, dice: string) {
    await battle.draw(card);
    await battle.declare(primary, target);
    await app.press(...dice);
  }
  async function clearYellow(card: string) {
    await battle.draw(card);
    await app.press('y');
  }

  await battle.chooseTable('Market Day at Tolliver');
  await app.page.getByLabel('Red’s player').fill('The Empire');
  await app.page.getByLabel('Blue’s player').fill('Free Ports');
  await battle.startWith('ready');
  await app.press('5', '2');

  await move('9C', [23, 11], [22.6, 21], [26, 27.5]);
  await move('4D', [37, 49], [37.6, 40], [37.6, 34]);
  await move('KS', [45, 11], [47, 23.5]);
  await move('6C', [15, 49], [15, 36.5]);
  await move('AD', [39, 13], [38.4, 22]);
  await clearYellow('QC');
  await clearYellow('8S');
  await attack('6D', [15, 36.5], [26, 27.5], '73');
  await attack('JD', [47, 23.5], [37.6, 34], '523');
  await attack('9S', [37.6, 34], [38.4, 22], '621');

  await battle.draw('4C');
  await battle.carry([19, 13], [22.3, 17], [22.3, 24.3]);
  await expect(battle.panel('seen-by')).toBeVisible();
  await photograph(app.page, 'console-move');
  await app.page.mouse.up();
  await battle.actionDone();
  await app.press('2');

  await move('KD', [41, 47], [49, 39]);
  await clearYellow('6S');
  await move('AC', [27, 51], [21, 43]);

  // Battle Fatigue tests the one Blue unit that is hurt, and it holds.
  await expect(battle.phase).toHaveText('Event');
  await app.press(...'8H45');
  await expect(battle.phase).toHaveText('Action');
  await battle.declare([47, 23.5], [49, 39], [26, 27.5]);
  await battle.pointAt([33, 9]);
  await photograph(app.page, 'console-attack');

  const tv = await app.openTv();
  await app.press('8', '5');
  await expect(tv.getByTestId('tv-roll')).toContainText('Crippled!');
  await photograph(tv, 'tv-battle');
  await expect(app.log).not.toContainText('Referee');
}
