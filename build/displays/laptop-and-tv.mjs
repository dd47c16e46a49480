import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SetupError } from '../messages.mjs';
import { capture } from '../processes.mjs';
import { installMissing } from '../system/apt.mjs';
import { findProgram } from '../system/programs.mjs';
import { startXServer } from './x-server.mjs';

const CONFIG = fileURLToPath(new URL('xorg.conf', import.meta.url));

// On Debian, Fedora and Arch. The Xorg on the PATH may be a wrapper that admits only users at the console.
const SERVERS = ['/usr/lib/xorg/Xorg', '/usr/libexec/Xorg', '/usr/lib/Xorg'];
const DRIVERS = ['/usr/lib', '/usr/lib64'].map((lib) => `${lib}/xorg/modules/drivers/dummy_drv.so`);

const XRANDR_STEPS = [
  '--newmode laptop 85.5 1366 1436 1579 1792 768 771 774 798',
  '--newmode tv 148.5 1920 2008 2052 2200 1080 1084 1089 1125',
  '--addmode DUMMY0 laptop',
  '--addmode DUMMY1 tv',
  '--output DUMMY0 --mode laptop --primary --pos 0x0 --output DUMMY1 --mode tv --pos 1366x0',
  // Until the outputs are probed, the TV counts as disconnected.
  '--query',
];

/**
 * A 1366 × 768 laptop (DUMMY0) with a 1920 × 1080 TV (DUMMY1) to its right. Electron sees two real displays that
 * can be unplugged, which Xvfb cannot offer.
 * @returns {Promise<import('./x-server.mjs').Display>}
 */
export async function startLaptopAndTv() {
  if (process.platform !== 'linux') throw new SetupError('The two virtual displays exist only on Linux.');
  await installMissing('The pair of virtual displays', missingPackages);
  const { env, stop } = await startXServer(
    findServer() ?? 'Xorg',
    (folder) => ['-config', CONFIG, '-logfile', join(folder, 'xorg.log'), '-novtswitch', '-sharevts'],
    arrangeOutputs,
  );
  return { env: { ...env, SOR_TWO_DISPLAYS: '1' }, stop };
}

function findServer() {
  return SERVERS.find((server) => existsSync(server)) ?? findProgram('Xorg');
}

function missingPackages() {
  const found = {
    'xserver-xorg-core': findServer(),
    'xserver-xorg-video-dummy': DRIVERS.find((driver) => existsSync(driver)),
    'x11-xserver-utils': findProgram('xrandr'),
    'x11-xkb-utils': findProgram('setxkbmap'),
    openbox: findProgram('openbox'),
    xdotool: findProgram('xdotool'),
    imagemagick: findProgram('import'),
  };
  return Object.entries(found).flatMap(([name, file]) => (file ? [] : [name]));
}

/** @param {NodeJS.ProcessEnv} env */
async function arrangeOutputs(env) {
  for (const step of XRANDR_STEPS) {
    const { code, stderr } = await capture('xrandr', step.split(' '), { env });
    if (code !== 0) {
      throw new SetupError(
        `xrandr ${step} failed (${stderr.trim()}). Two displays need version 0.4 or later of Xorg's dummy driver.`,
      );
    }
  }
}
