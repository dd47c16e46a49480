import { parseArgs } from 'node:util';
import { withAppOn } from '../app.mjs';
import { command } from '../command.mjs';
import { startBestDisplays } from '../displays/displays.mjs';
import { runTool } from '../tools.mjs';

await command((args) => {
  const { actions, seed } = parseArgs({
    args,
    options: { actions: { type: 'string' }, seed: { type: 'string' } },
  }).values;
  return withAppOn(startBestDisplays, (env) =>
    runTool('playwright', ['test', '--project=soak'], { env: { ...env, SOAK_ACTIONS: actions, SOAK_SEED: seed } }),
  );
});
