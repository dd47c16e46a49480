import { say, SetupError } from '../messages.mjs';
import { findProgram } from '../system/programs.mjs';
import { startLaptopAndTv } from './laptop-and-tv.mjs';
import { startXServer } from './x-server.mjs';

/** @typedef {import('./x-server.mjs').Display} Display */

/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 */
export function hasDisplay(platform, env) {
  return platform !== 'linux' || Boolean(env.DISPLAY) || Boolean(env.WAYLAND_DISPLAY);
}

/**
 * What to use when the two virtual displays cannot be started.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @param {boolean} hasXvfb
 */
export function fallbackDisplay(platform, env, hasXvfb) {
  // CI skips nothing that its system can run.
  if (env.CI === 'true' && platform === 'linux') return undefined;
  if (hasDisplay(platform, env)) return 'the real display';
  return hasXvfb ? 'Xvfb' : undefined;
}

/**
 * The two virtual displays, or else whatever one display there is.
 * @returns {Promise<Display>}
 */
export async function startBestDisplays() {
  try {
    return await startLaptopAndTv();
  } catch (error) {
    const other = fallbackDisplay(process.platform, process.env, findProgram('Xvfb') !== undefined);
    if (!(error instanceof SetupError) || !other) throw error;
    say(`${error.message}\n\nUsing ${other} instead: whatever needs two displays is skipped.`);
    const { env, stop } =
      other === 'Xvfb'
        ? await startXServer('Xvfb', () => ['-screen', '0', '1920x1080x24'])
        : { env: process.env, stop: () => Promise.resolve() };
    return { env: { ...env, SOR_TWO_DISPLAYS: undefined }, stop };
  }
}
