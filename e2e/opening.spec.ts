import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from './pages/fixtures';

test('a file that macOS hands over is imported, and a bad one leaves the battle open', async ({ app, battle }) => {
  const handOver = (file: string) =>
    app.electron.evaluate((electron, path) => electron.app.emit('open-file', { preventDefault() {} }, path), file);
  await app.button('Two players').click();
  await battle.turn.waitFor();

  const bad = join(app.folder, 'notes.sorcampaign');
  writeFileSync(bad, 'Not a campaign at all');
  await handOver(bad);
  await expect(app.page.getByRole('alert').filter({ hasText: 'notes.sorcampaign' })).toBeVisible();
  await expect(battle.turn).toBeVisible();

  await handOver(resolve('electron/storage/testing/format-1.sorcampaign'));
  await expect(app.page.getByTestId('campaign-notice')).toContainText('Imported “The Tolliver Run”');
});
