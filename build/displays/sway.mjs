import { say, SetupError } from '../messages.mjs';
import { installMissing } from '../system/apt.mjs';
import { findProgram } from '../system/programs.mjs';

/** One end-to-end test starts this Wayland compositor. Without it that test is skipped, which CI does not allow. */
export async function installSway() {
  try {
    await installMissing('The test under Wayland', () => (findProgram('sway') ? [] : ['sway']));
  } catch (error) {
    if (!(error instanceof SetupError) || process.env.CI === 'true') throw error;
    say(`${error.message}\n\nUntil then, that test is skipped.`);
  }
}
