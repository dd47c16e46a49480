import { join } from 'node:path';
import { buildIfStale, OUT, TUNE } from '../bundles/bundles.mjs';
import { command } from '../command.mjs';
import { installDependencies } from '../dependencies.mjs';
import { ROOT } from '../paths.mjs';
import { run } from '../processes.mjs';

const WEIGHTS = join(ROOT, 'electron', 'bot', 'judgement', 'weights.json');

await command(async (args) => {
  await installDependencies();
  await buildIfStale(TUNE);
  return run(process.execPath, [join(OUT, 'tune', 'main.js'), '--out', WEIGHTS, ...args]);
});
