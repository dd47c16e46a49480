// What `npm start` plays when there is no display, and where the README's pictures come from.
import { test } from '../pages/fixtures';
import { playBattle, showSetUp } from './battle';
import { photograph } from './camera';
import { prepareScenario } from './preparing';
import { playScuffle } from './scuffle';

test('a game night', async ({ app, battle, scuffle }) => {
  await test.step('set up a battle by the book', () => showSetUp(app, battle));
  await test.step('play a battle', () => playBattle(app, battle));
  await app.button('Home').click();
  await test.step('play a scuffle', () => playScuffle(app, scuffle));
  await scuffle.home();
  await photograph(app.page, 'home');
  await test.step('prepare a scenario', () => prepareScenario(app));
});
