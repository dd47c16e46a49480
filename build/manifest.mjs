import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} [productName]
 * @property {string} [description]
 * @property {string} [license]
 * @property {string | { name: string }} [author]
 * @property {string} [type]
 * @property {string} [main]
 * @property {string[]} [files]
 * @property {Record<string, string>} [dependencies]
 */

/** @param {string} folder of an npm package */
export function manifestOf(folder) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return /** @type {Manifest} */ (manifest);
}
