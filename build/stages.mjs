import { withAppOn } from './app.mjs';
import { startBestDisplays } from './displays/displays.mjs';
import { startLaptopAndTv } from './displays/laptop-and-tv.mjs';
import { installSway } from './displays/sway.mjs';
import { withChromium } from './system/chromium.mjs';
import { runTool } from './tools.mjs';
import { torture } from './torture.mjs';

const CODE = ['shared', 'electron', 'renderer', 'build', 'e2e'];

/**
 * The stages that only read the source, and so can run side by side. The slowest come first.
 * @type {[name: string, command: (args: string[]) => [import('./tools.mjs').Tool, string[]]][]}
 */
export const CHECKS = [
  ['lint', (args) => ['eslint', ['--max-warnings=0', ...args]]],
  // It checks every module in tsconfig.json as well as the components, so tsc would add nothing.
  ['types', (args) => ['svelte-check', ['--tsconfig', 'tsconfig.json', '--fail-on-warnings', ...args]]],
  ['imports', (args) => ['depcruise', ['--output-type', 'err-long', ...CODE, ...args]]],
  ['format', (args) => ['prettier', ['--check', ...(args.length > 0 ? args : ['.'])]]],
  ['unused', (args) => ['knip', ['--no-progress', ...args]]],
];

/**
 * The stages that run the code, in order. Each has the machine to itself, and gives the exit code.
 * @type {Map<string, (args: string[]) => Promise<number>>}
 */
export const TESTS = new Map([
  ['unit', (args) => runTool('vitest', ['run', ...args])],
  ['torture', (args) => torture(['--kills=20', '--seed=1', ...args])],
  ['e2e', testEndToEnd],
]);

/**
 * With virtual displays, two tests run at once, each on a laptop and a TV of its own.
 * @param {string[]} args
 */
function testEndToEnd(args) {
  return withAppOn(startBestDisplays, async (env) => {
    if (env.SOR_TWO_DISPLAYS) await installSway();
    const browser = await withChromium();
    const second = env.SOR_TWO_DISPLAYS ? await startLaptopAndTv() : undefined;
    const SOR_X_SERVERS = second && [env.DISPLAY, second.env.DISPLAY].join(' ');
    try {
      return await runTool('playwright', ['test', '--project=e2e', ...args], {
        env: { ...env, ...browser, SOR_X_SERVERS },
      });
    } finally {
      await second?.stop();
    }
  });
}
