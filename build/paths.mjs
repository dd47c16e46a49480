import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Outside node_modules, which `npm ci` empties. */
export const CACHE = join(ROOT, '.cache');

/** Where the user typed the command: npm starts every script in the project's root instead. */
export const TYPED_IN = process.env.INIT_CWD ?? process.cwd();
