import { APP, buildIfStale } from './bundles/bundles.mjs';
import { installDependencies } from './dependencies.mjs';
import { getElectron } from './electron/runtime.mjs';
import { installLibraries } from './system/libraries.mjs';

/**
 * Does whatever is still needed for the app to run.
 * @returns {Promise<string>} the Electron executable
 */
export async function prepareApp() {
  await installDependencies();
  const electron = await getElectron();
  await installLibraries(electron);
  await buildIfStale(APP);
  return electron;
}

/**
 * Prepares the app, and keeps displays up for a program that drives it.
 * @param {() => Promise<import('./displays/x-server.mjs').Display>} startDisplays
 * @param {(env: NodeJS.ProcessEnv) => Promise<number>} drive given its environment, gives the exit code
 */
export async function withAppOn(startDisplays, drive) {
  const electron = await prepareApp();
  const { env, stop } = await startDisplays();
  try {
    return await drive({ ...env, SOR_ELECTRON_PATH: electron });
  } finally {
    await stop();
  }
}
