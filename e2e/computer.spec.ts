import { expect, test } from './pages/fixtures';

async function seat(app, choices) {
  await app.button('Computer opponent').click();
  for (const [group, name] of Object.entries(choices)) {
    const button = app.page.getByRole('group', { name: group }).getByRole('button', { name });
    await button.click();
    await expect(button).toHaveAttribute('aria-pressed', 'true');
  }
  await app.press('Escape');
}

test('the computer takes its turn with its reason on the TV, and one undo goes back across it', async ({
  app,
  battle,
}) => {
  await app.button('Play the computer').click();
  await seat(app, { Pace: 'Brisk' });
  const tv = await app.openTv();
  await expect(tv.getByTestId('tv-force-blue')).toContainText('Computer');
  await expect(tv.getByTestId('tv-force-red')).not.toContainText('Computer');
  await app.press('6', '1');
  await battle.draw('9C');
  await app.press('p');
  await expect(battle.turn).toHaveText('Red · Turn 3', { timeout: 30_000 });
  const reason = await tv.getByTestId('tv-reason').innerText();
  await expect(app.log).toContainText(`Computer: ${reason}.`);

  await app.press('Control+z');
  await expect(battle.turn).toHaveText('Red · Turn 1');
  await expect(battle.phase).toHaveText('Action');
  await expect(tv.getByTestId('tv-reason')).toHaveCount(0);

  const suggestions = app.page.getByRole('list', { name: 'Suggestions' }).getByRole('button');
  await battle.row('r1').click();
  await expect(battle.panel('hint')).not.toContainText('one action');
  await app.press('h');
  await expect(suggestions).toHaveCount(3);
  await expect(battle.panel('hint')).toContainText('one action');
  await app.press('Escape');
  await expect(suggestions).toHaveCount(0);
  await app.press('h');
  await expect(suggestions).toHaveCount(3);
  await app.press('1');
  await expect(battle.panel('hint')).toHaveCount(0);
});

test('it waits for real cards, stops after a restart, and gives its side back', async ({ app, battle }) => {
  await battle.start('Market Day at Tolliver');
  await seat(app, { 'Who plays Red': 'Strong', 'Its dice and cards': 'We roll for it' });
  await app.press('6', '1');
  await expect(battle.panel('computer')).toContainText('waits for its card');
  await battle.draw('9C');
  await app.button(/^Pause/).click();
  await expect(battle.panel('computer')).toContainText('is paused', { timeout: 30_000 });

  await app.crashAndResume();
  await expect(battle.panel('computer')).toContainText('is paused', { timeout: 30_000 });
  const robot = app.page.getByRole('img', { name: 'The computer plays Red' });
  await expect(robot).toBeVisible();
  await seat(app, { 'Who plays Red': 'A person' });
  await expect(robot).toHaveCount(0);
  await expect(battle.panel('hint')).toContainText('Red: one action');
});

test('a card entered after its move ends its wait for the miniatures', async ({ app, battle }) => {
  await battle.start('Beacon Hill');
  await seat(app, {
    'Who plays Red': 'Quick',
    'Who plays Blue': 'Quick',
    'Its dice and cards': 'We roll for it',
    Pace: 'Wait for me',
  });
  await app.press('6', '1');
  await battle.draw('9C');
  await expect(battle.turn).toHaveText('Blue · Turn 2', { timeout: 30_000 });
  await expect(app.log).toContainText('moved');
  await battle.draw('8C');
  await expect(battle.panel('computer')).toContainText(/Red’s computer waits for its card|waits for its dice/, {
    timeout: 15_000,
  });
});
