import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { print } from './pages/printing';
import { ScenarioPage } from './pages/scenario';
import { longestRun } from './pages/tv';

const DEFAULTS = /\b(Red|Blue)\b(?! token)/;

test('sides named in a scenario and in play keep their names and colours everywhere', async ({ app, battle }) => {
  needsTwoDisplays();
  const scenario = new ScenarioPage(app);
  const editor = () => app.page.getByRole('dialog', { name: 'Name and colours' });
  async function dress(name: string, ...choices: string[]) {
    await editor().getByLabel('Name').fill(name);
    for (const choice of choices) await editor().getByRole('button', { name: choice, exact: true }).click();
  }

  await test.step('a scenario names one side', async () => {
    await scenario.edit('Beacon Hill');
    await scenario.tab('Forces');
    await app.button('Name, colours and roster').click();
    await dress('The <i>Vorrn</i> Hive', 'Green', 'Hive');
    await editor().getByLabel('Roster').selectOption({ index: 1 });
    await app.press('Escape');
    await expect(app.button('The <i>Vorrn</i> Hive’s force')).toBeVisible();
    await scenario.done();
    await battle.startWith('ready');
  });

  await test.step('the referee names the other, and can undo it', async () => {
    const heading = battle.panel('force-blue').getByRole('heading');
    await heading.getByRole('button').click();
    await dress('<i>vorrn</i> hive');
    await app.press('Enter');
    await expect(editor().getByRole('alert')).toHaveText('The other side is called The <i>Vorrn</i> Hive.');
    await dress('Free Ports', 'Gold');
    await app.press('Escape');
    await expect(heading).toHaveCSS('color', 'rgb(255, 235, 153)');
    await app.press('Control+z');
    await expect(heading).toHaveCSS('color', 'rgb(143, 208, 255)');
    await expect(heading).toHaveText('Free Ports');
    await app.press('Control+Shift+z');
    await app.page.getByLabel('Free Ports’ player').fill('Ann, Bo');
    await app.press('Enter');
    await expect(app.lastLine).toContainText('Ann and Bo play Free Ports.');
  });

  await test.step('the TV, the banner and the printout, after a crash', async () => {
    await app.press('1', '6');
    await expect(app.lastLine).toContainText('Free Ports go first.');
    await app.crashAndResume();
    const tv = await app.openTv();
    await expect(tv.locator('main')).toContainText('The <i>Vorrn</i> Hive');
    await expect(tv.locator('main')).not.toContainText(DEFAULTS);
    await expect.poll(() => longestRun((r, g, b) => r === 0x1d && g === 0x6b && b === 0x35)).toBeGreaterThan(0);
    const { text } = await print(app, 'Print the forces');
    expect(text).toContain('FreePorts:AnnandBo');
    await battle.rule('Free Ports win');
    await expect(tv.getByTestId('tv-result')).toContainText('Free Ports win!');
    await app.button('Back to the campaign').click();
    await expect(app.page.getByTestId('journal')).toContainText('Free Ports won');
  });
});
