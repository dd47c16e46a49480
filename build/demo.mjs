import { mkdirSync, readdirSync } from 'node:fs';
import { withAppOn } from './app.mjs';
import { startBestDisplays } from './displays/displays.mjs';
import { say, SetupError } from './messages.mjs';
import { runTool } from './tools.mjs';

/**
 * Plays the scripted battle in the real app, which leaves pictures of both windows.
 * @param {string} pictures the folder for them
 */
export async function playDemo(pictures) {
  const code = await withAppOn(startBestDisplays, (env) => {
    mkdirSync(pictures, { recursive: true });
    return runTool('playwright', ['test', '--project=demo'], { env: { ...env, DEMO_PICTURES: pictures } });
  });
  if (code !== 0) throw new SetupError(`The demo failed at the step above. Its pictures so far are in ${pictures}`);
  say(`The pictures are in ${pictures}`);
  for (const picture of readdirSync(pictures).sort()) say(`  ${picture}`);
  return 0;
}
