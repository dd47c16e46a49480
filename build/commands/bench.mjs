import { join } from 'node:path';
import { withAppOn } from '../app.mjs';
import { BENCH, buildIfStale, OUT } from '../bundles/bundles.mjs';
import { command } from '../command.mjs';
import { startBestDisplays } from '../displays/displays.mjs';
import { run } from '../processes.mjs';

await command((args) =>
  withAppOn(startBestDisplays, async (env) => {
    await buildIfStale(BENCH);
    return run(process.execPath, [join(OUT, 'bench', 'main.js'), ...args], { env });
  }),
);
