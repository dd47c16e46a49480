import { join } from 'node:path';
import { buildIfStale, OUT, TORTURE } from './bundles/bundles.mjs';
import { run } from './processes.mjs';

/** @param {string[]} args */
export async function torture(args) {
  await buildIfStale(TORTURE);
  return run(process.execPath, [join(OUT, 'torture', 'main.js'), ...args]);
}
