import { readFileSync } from 'node:fs';
import { expect, test } from './pages/fixtures';
import { TroopsPage } from './pages/troops';

test('notes and handouts outlast a crash, can be undone after it, and stay with their campaign', async ({
  app,
  scuffle,
}) => {
  test.slow();
  const note = () => app.page.getByTestId('journal').getByRole('textbox', { name: 'Note' });
  const nextTime = () => app.page.getByLabel('For next time');
  const undo = () => app.button('Undo').click();
  const handouts = async () => {
    await app.button('TV options').click();
    await app.button(/^Show$/).click();
  };
  async function crash() {
    await app.saved();
    await app.kill();
    await app.start();
  }

  await test.step('a note that is still being typed is there after a crash', async () => {
    await scuffle.startExample();
    await scuffle.home();
    await app.button('Note, name and report').click();
    await app.page.getByLabel('Only you see this').fill('Blue owes a forfeit');
    await app.press('Escape');
    await app.button('Add a note').click();
    await app.page.keyboard.type('The harbour is closed');
    await crash();
    await expect(note()).toHaveValue('The harbour is closed');
  });

  await test.step('an emptied note and a removed handout come back, after a crash too', async () => {
    await note().fill('');
    await app.press('Escape');
    await expect(note()).toHaveCount(0);
    await handouts();
    const letter = { name: 'A letter.png', mimeType: 'image/png', buffer: await app.page.screenshot() };
    await scuffle.dialog.locator('input[type=file]').last().setInputFiles(letter);
    await app.button('Remove A letter').click();
    await expect(app.button('Show A letter')).toBeHidden();
    await crash();
    await handouts();
    await scuffle.dialog.getByRole('button', { name: 'Undo' }).waitFor();
    await app.press('Control+z');
    await app.button('Show A letter').waitFor();
    await expect(app.button('Show A letter')).toBeVisible();
    await app.press('Escape');
    await expect(note()).toHaveCount(0);
    await undo();
    await expect(note()).toHaveValue('The harbour is closed');
    await undo();
    await expect(note()).toHaveCount(0);
    await expect(app.page.getByTestId('journal')).toContainText('Blue owes a forfeit');
    await undo();
    await expect(app.page.getByTestId('journal')).not.toContainText('forfeit');
  });

  await test.step('long text is kept whole, or refused aloud', async () => {
    const paste = async (length) => {
      await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), 'word '.repeat(length / 5));
      await app.press('Control+v');
    };
    await nextTime().click();
    await paste(25_000);
    await expect(nextTime()).toHaveValue('word '.repeat(5000));
    await paste(180_000);
    await expect(app.page.getByRole('alert')).toContainText('205,000 characters, and this field holds 200,000');
    await crash();
    await expect(nextTime()).toHaveValue('word '.repeat(5000));
    await undo();
    await expect(nextTime()).toHaveValue('');
  });

  await test.step('For next time shows what is saved, after an undo and in another campaign', async () => {
    await nextTime().fill('The egg hatches');
    await undo();
    await expect(nextTime()).toHaveValue('');
    await app.page.getByRole('heading', { name: 'My campaign' }).click();
    await app.button('Duplicate').click();
    await app.page.getByRole('heading', { name: 'My campaign (copy)' }).waitFor();
    await nextTime().fill('Only in the copy');
    await app.page.getByRole('heading', { name: 'My campaign (copy)' }).click();
    await scuffle.dialog.getByRole('button', { name: /^My campaign(?! \(copy)/ }).click();
    await app.page.getByRole('heading', { name: 'My campaign', exact: true }).waitFor();
    await expect(nextTime()).toHaveValue('');
  });
});

test('a note that is being typed in a game outlasts a crash or a quit, as one step', async ({
  app,
  battle,
  scuffle,
}) => {
  test.slow();
  const note = () => scuffle.dialog.getByLabel('Only you see this');
  const onDisk = (text) =>
    expect.poll(() => app.gameFiles().some((file) => readFileSync(file, 'utf8').includes(text))).toBe(true);
  async function typeWithAPause(field) {
    await field.fill('It guards');
    await onDisk('It guards');
    await app.page.keyboard.type(' an egg');
    await onDisk('It guards an egg');
  }

  await scuffle.startExample();
  await typeWithAPause(app.page.getByLabel('Only you see this'));
  await scuffle.edit('Low oxygen');
  const was = await note().inputValue();
  await note().fill('A slow leak');
  await onDisk('A slow leak');
  await app.crashAndResume();
  await expect(app.page.getByLabel('Only you see this')).toHaveValue('It guards an egg');
  await scuffle.edit('Low oxygen');
  await expect(note()).toHaveValue('A slow leak');
  expect(app.savedGame().entries).toHaveLength(2);
  await app.press('Escape', 'Control+z');
  await scuffle.edit('Low oxygen');
  await expect(note()).toHaveValue(was);
  await app.press('Escape');
  await app.page.getByTestId('opponent').first().click({ button: 'right' });
  await note().fill('Afraid of soap');
  await onDisk('Afraid of soap');
  await app.press('Escape');
  await scuffle.home();

  await battle.start('The Cinder Pass');
  await app.button('Notes').click();
  await note().fill('The mayor is a robot');
  await onDisk('The mayor is a robot');
  await app.press('Escape', 'n');
  await battle.click([8, 45]);
  await note().fill('The ford is mined');
  await app.close();
  await app.start();
  await app.press('Enter');
  await expect(battle.panel('pin')).toHaveAccessibleName('Secret note: The ford is mined');
});

test('a name or an effect that is being typed outlasts a crash, as one step', async ({ app, scuffle }) => {
  const troops = new TroopsPage(app);
  test.slow();
  const field = (name) => app.page.getByRole('textbox', { name, exact: true });
  const goTo = (name) => app.page.getByRole('navigation', { name: 'Places' }).getByRole('button', { name }).click();
  async function type(name, text) {
    await field(name).selectText();
    await app.page.keyboard.type(text);
  }
  async function crash() {
    await app.saved();
    await app.kill();
    await app.start();
  }
  async function openNote() {
    await troops.open();
    await app
      .button(/^Pick the doubles effect of/)
      .first()
      .click();
  }

  await test.step('in the campaign', async () => {
    await goTo('Armies');
    await app.button('Raise two armies').click();
    await type('Name of Needle Squad', 'Taken back');
    await app.press('Escape');
    await type('Name of The Old Guard', 'The New Gu');
    await crash();
    await goTo('Armies');
    await expect(field('Name of The New Gu')).toBeVisible();
    await expect(field('Name of Needle Squad')).toBeVisible();
    await app.button('Undo').click();
    await expect(field('Name of The Old Guard')).toBeVisible();
  });

  await test.step('in the library', async () => {
    await troops.open();
    await app.button('Make a copy').click();
    await field('Name of the roster').waitFor();
    await openNote();
    await app.page.getByLabel('What happens').selectOption('note');
    const was = await field('Note').inputValue();
    await type('Note', 'Swap places with ');
    await expect(field('Note')).toHaveValue('Swap places with ');
    await crash();
    await openNote();
    await expect(field('Note')).toHaveValue('Swap places with');
    await app.press('Escape');
    await app.button('Undo').click();
    await openNote();
    await expect(field('Note')).toHaveValue(was);
    await app.press('Escape');
  });

  await test.step('in a game', async () => {
    await goTo('Journal');
    await scuffle.startExample();
    await scuffle.edit('Quinn');
    await type('Name', 'Quinn the Bol');
    await expect.poll(() => JSON.stringify(app.savedGame().typing ?? '')).toContain('Quinn the Bol');
    await expect(scuffle.card('Quinn')).toBeVisible();
    await app.crashAndResume();
    await expect(scuffle.card('Quinn the Bol')).toBeVisible();
    await app.press('Control+z');
    await expect(scuffle.card('Quinn')).toBeVisible();
  });
});
