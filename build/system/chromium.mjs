import { say, SetupError } from '../messages.mjs';
import { installMissing } from './apt.mjs';
import { findProgram } from './programs.mjs';

const find = () =>
  process.env.SOR_CHROMIUM ?? ['chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean);

/**
 * The environment in which a test finds the browser that plays a phone. Without one those tests are skipped, which CI
 * does not allow.
 */
export async function withChromium() {
  try {
    await installMissing('Testing the players’ page', () => (find() ? [] : ['chromium']));
  } catch (error) {
    if (!(error instanceof SetupError) || process.env.CI === 'true') throw error;
    say(`${error.message}\n\nOr set SOR_CHROMIUM to a Chrome or Chromium. Until then, the phones are not tested.`);
  }
  return { SOR_CHROMIUM: find() };
}
