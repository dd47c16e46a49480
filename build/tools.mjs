import { join } from 'node:path';
import { ROOT } from './paths.mjs';
import { run } from './processes.mjs';

/** The scripts themselves: on Windows, node_modules/.bin holds .cmd files, which need a shell and its quoting. */
const SCRIPTS = {
  depcruise: 'dependency-cruiser/bin/dependency-cruise.mjs',
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  eslint: 'eslint/bin/eslint.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  'svelte-check': 'svelte-check/bin/svelte-check',
  tsc: 'typescript/bin/tsc',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
};

/** @typedef {keyof typeof SCRIPTS} Tool */

/**
 * @param {Tool} tool
 * @param {string[]} args
 * @param {import('./processes.mjs').SpawnOptions} [options]
 */
export function runTool(tool, args, options) {
  return run(process.execPath, [join(ROOT, 'node_modules', SCRIPTS[tool]), ...args], options);
}
