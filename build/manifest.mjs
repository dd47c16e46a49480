import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SetupError } from './messages.mjs';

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

/**
 * @param {string} name
 * @param {string} user the folder of the package that needs it
 */
export function findPackage(name, user) {
  const places = createRequire(join(user, 'package.json')).resolve.paths(name) ?? [];
  const folder = places.map((place) => join(place, name)).find((each) => existsSync(join(each, 'package.json')));
  if (!folder)
    throw new SetupError(`npm did not install ${name}. Install the app again, without --omit or --legacy-peer-deps.`);
  return realpathSync(folder);
}
