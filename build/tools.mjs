import { join } from 'node:path';
import { ROOT } from './paths.mjs';
import { capture, run } from './processes.mjs';

/** The scripts themselves: on Windows, node_modules/.bin holds .cmd files, which need a shell and its quoting. */
const SCRIPTS = {
  depcruise: 'dependency-cruiser/bin/dependency-cruise.mjs',
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  eslint: 'eslint/bin/eslint.js',
  knip: 'knip/bin/knip.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  'svelte-check': 'svelte-check/bin/svelte-check',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
};

/** @typedef {keyof typeof SCRIPTS} Tool */

/** @param {Tool} tool */
const scriptOf = (tool) => join(ROOT, 'node_modules', SCRIPTS[tool]);

/**
 * @param {Tool} tool
 * @param {string[]} args
 * @param {import('./processes.mjs').SpawnOptions} [options]
 */
export function runTool(tool, args, options) {
  return run(process.execPath, [scriptOf(tool), ...args], options);
}

/**
 * @param {Tool} tool
 * @param {string[]} args
 */
export function captureTool(tool, args) {
  return capture(process.execPath, [scriptOf(tool), ...args]);
}
