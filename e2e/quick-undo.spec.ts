import type { Locator } from '@playwright/test';
import { expect, test } from './pages/fixtures';
import { LabPage } from './pages/lab';

/**
 * Ctrl+Z comes in the same task as the click, so the console cannot have had its reply. With a `notice`, it waits until
 * those words have been on the screen, however briefly.
 */
const clickAndUndo = (control: Locator, notice = '') =>
  control.evaluate(async (element: HTMLElement, notice) => {
    const { body } = document;
    const shown = new Promise<void>((done) =>
      new MutationObserver(() => body.textContent.includes(notice) && done()).observe(body, {
        childList: true,
        subtree: true,
      }),
    );
    element.click();
    // Lets a popover close, if the click closes it.
    await Promise.resolve();
    const focus = document.querySelector('[role=dialog]') ?? body;
    focus.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', code: 'KeyZ', ctrlKey: true, bubbles: true }));
    if (notice) await shown;
  }, notice);

test.describe('a Ctrl+Z that comes before the reply still undoes', () => {
  test.beforeEach(async ({ app }) => {
    await app.button('Run this campaign').click();
    await app.page.getByTestId('next').waitFor();
  });

  test.describe('after a battle of the plan', () => {
    test.beforeEach(async ({ app, battle }) => {
      await app.button('Play The Turnip Fields').click();
      await app.log.waitFor();
      await app.press('6', '1');
      await battle.rule('The Home Guard wins');
      await app.button('Confirm').waitFor();
    });

    test('what follows', async ({ app }) => {
      await app.button(/^Home$/).click();
      const confirm = app.page.getByTestId('next').getByRole('button', { name: 'Confirm' });
      await clickAndUndo(confirm);
      await expect(app.button(/^Redo$/)).toBeEnabled();
      await expect(confirm).toBeVisible();
    });

    test('a flag', async ({ app }) => {
      const confirm = async () => {
        await app.button('Confirm').click();
        await app.button('Take it back').waitFor();
        await app.button('Back to the campaign').click();
      };
      await confirm();
      await app.button('Play The Village Hall').click();
      await app.button('End the scene').first().click();
      await app.button('The crew did it').click();
      await confirm();
      const flag = app.page.getByTestId('next').getByRole('checkbox').first();
      const checked = await flag.isChecked();
      await clickAndUndo(flag);
      await expect(app.button(/^Redo$/)).toBeEnabled();
      await expect(flag).toBeChecked({ checked });
    });
  });

  test('a change to the party', async ({ app }) => {
    await clickAndUndo(app.button('Heat: more'));
    await expect(app.button(/^Redo$/)).toBeEnabled();
    await expect(app.page.getByLabel('Heat', { exact: true })).toHaveValue('0');
  });

  test('a change to the armies', async ({ app }) => {
    await app.button(/^Armies$/).click();
    const carrying = app.page.getByLabel('Damage and losses carry over');
    const checked = await carrying.isChecked();
    await clickAndUndo(carrying);
    await expect(app.button(/^Redo$/)).toBeEnabled();
    await expect(carrying).toBeChecked({ checked });
  });

  test('a handout', async ({ app, scuffle }) => {
    await app.button('TV options').click();
    await app.button(/^Show$/).click();
    const letter = { name: 'A letter.png', mimeType: 'image/png', buffer: await app.page.screenshot() };
    await scuffle.dialog.locator('input[type=file]').last().setInputFiles(letter);
    await scuffle.dialog.getByRole('button', { name: 'Undo' }).click();
    await expect(app.button('Show A letter')).toBeHidden();
    await clickAndUndo(scuffle.dialog.getByRole('button', { name: 'Redo' }), 'A letter');
    await expect(app.button('Show A letter')).toBeHidden();
  });

  for (const [way, notice] of [
    ['Archive', 'is archived'],
    ['Delete', 'is in the trash'],
  ]) {
    test(`${way}, of a campaign`, async ({ app }) => {
      const heading = app.page.getByRole('heading', { level: 1 });
      await expect(heading).toHaveText('Long Overdue');
      await heading.click();
      await clickAndUndo(app.page.getByRole('dialog').getByRole('button', { name: way, exact: true }), notice);
      await expect(heading).toHaveText('Long Overdue');
    });
  }

  test('a change from the lab', async ({ app }) => {
    const lab = new LabPage(app);
    const change = 'End after turn 30';
    await lab.tryBriefly('The Turnip Fields', change);
    await clickAndUndo(lab.button(`Apply: ${change}`), 'Applied to');
    await expect(app.page.getByText('Applied to')).toBeHidden();
    await expect(lab.plot('Verdict')).not.toContainText('from before the latest change');
  });
});
