import { join } from 'node:path';
import { buildIfStale, CLI, OUT } from '../bundles/bundles.mjs';
import { command } from '../command.mjs';
import { installDependencies } from '../dependencies.mjs';
import { TYPED_IN } from '../paths.mjs';
import { run } from '../processes.mjs';

await command(async (args) => {
  await installDependencies();
  await buildIfStale(CLI);
  return run(process.execPath, [join(OUT, 'cli', 'main.js'), ...args], { cwd: TYPED_IN });
});
