import type { App } from '../pages/app';
import { expect } from '../pages/fixtures';
import type { ScufflePage } from '../pages/scuffle';
import { photograph } from './camera';

/** The article's example with its own dice, photographed at Jimmy's rescue. */
export async function playScuffle(app: App, scuffle: ScufflePage) {
  async function keepTwist(field: string, story: string, tag: string) {
    await scuffle.type(field, story);
    await app.button('Keep as a tag').click();
    await scuffle.type('The tag’s name', tag);
  }

  await scuffle.startExample();
  const tv = app.electron.windows().find((page) => page !== app.page) ?? (await app.openTv());
  await app.press('t', ...'315264');

  await scuffle.step('Plasma Pruning Shears').click();
  await app.press(...'125');
  await keepTwist('The Benefit', 'The fallen boulders are toxic to the beast', 'Toxic rocks');
  await app.press('Enter');

  await expect(scuffle.up).toHaveText('Sandy is Pinned Down');
  await scuffle.step('Toxic rocks').click();
  await app.press(...'92');
  await keepTwist('The Snag', 'Sandy’s suit is leaking oxygen', 'Leaking suit');
  await app.press('Enter');

  await expect(scuffle.up).toHaveText('Jimmy is Trading Blows');
  await app.press('b', 's', 'k');
  await scuffle.type('What the strike is spent on', 'saving Sandy');
  await app.press(...'165');
  await keepTwist('The Benefit', 'The beast slams into the boulders and is blinded', 'Blinded');
  await expect(tv.getByTestId('tv-attempt')).toContainText('SUCCESS!');
  await photograph(app.page, 'console-scuffle');
  await photograph(tv, 'tv-scuffle');

  await app.press('Enter');
  await app.button('End the scuffle').click();
  await app.button('The crew got away').click();
  await expect(tv.getByTestId('tv-ending')).toContainText('The crew got away');
}
