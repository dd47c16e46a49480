import { join } from 'node:path';
import { withAppOn } from '../app.mjs';
import { BENCH, buildIfStale, OUT } from '../bundles/bundles.mjs';
import { command } from '../command.mjs';
import { startBestDisplays } from '../displays/displays.mjs';
import { run } from '../processes.mjs';
import { withChromium } from '../system/chromium.mjs';

await command((args) =>
  withAppOn(startBestDisplays, async (env) => {
    await buildIfStale(BENCH);
    const browser = args.length === 0 || args.includes('phones') ? await withChromium() : {};
    return run(process.execPath, [join(OUT, 'bench', 'main.js'), ...args], {
      env: { ...env, ...browser, SOR_LOOPBACK_HOSTS: 'table.test' },
    });
  }),
);
