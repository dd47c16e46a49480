import type { App } from '../pages/app';
import { LabPage } from '../pages/lab';
import { ScenarioPage } from '../pages/scenario';
import { photograph } from './camera';

/** Opens a copy of a ready-made scenario with a wood chosen, and then tests its balance. */
export async function prepareScenario(app: App) {
  const [editor, lab] = [new ScenarioPage(app), new LabPage(app)];
  await editor.edit('Market Day at Tolliver');
  await editor.click([12, 21]);
  await photograph(app.page, 'console-scenario');
  await app.button('Test balance').click();
  await lab.run();
  await photograph(app.page, 'console-lab');
}
