import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withAppOn } from './app.mjs';
import { startBestDisplays } from './displays/displays.mjs';
import { ROOT } from './paths.mjs';
import { runTool } from './tools.mjs';
import { torture } from './torture.mjs';

const CODE = ['shared', 'electron', 'renderer', 'build', 'e2e'].filter((folder) => existsSync(join(ROOT, folder)));

/**
 * The stages of `npm test`, in order. Each passes further arguments to its tool, and gives the exit code.
 * @type {Map<string, (args: string[]) => Promise<number>>}
 */
export const STAGES = new Map([
  ['lint', (args) => runTool('eslint', ['--max-warnings=0', ...args])],
  ['format', (args) => runTool('prettier', ['--check', ...(args.length > 0 ? args : ['.'])])],
  ['types', checkTypes],
  ['imports', (args) => runTool('depcruise', ['--output-type', 'err-long', ...CODE, ...args])],
  ['unit', (args) => runTool('vitest', ['run', ...args])],
  ['torture', (args) => torture(['--kills=20', '--seed=1', ...args])],
  ['e2e', testEndToEnd],
]);

/** @param {string[]} args */
async function checkTypes(args) {
  const modules = await runTool('tsc', []);
  const components = await runTool('svelte-check', ['--tsconfig', 'tsconfig.json', '--fail-on-warnings', ...args]);
  return modules || components;
}

/** @param {string[]} args */
function testEndToEnd(args) {
  return withAppOn(startBestDisplays, (env) => runTool('playwright', ['test', '--project=e2e', ...args], { env }));
}
