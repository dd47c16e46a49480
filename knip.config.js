/** @type {import('knip').KnipConfig} */
export default {
  // What is started by its path. knip finds the rest in package.json and in the tools' own configuration.
  entry: [
    'build/commands/open.mjs',
    'build/bundles/node.vite.config.mjs',
    'electron/cli/main.ts',
    'renderer/phone/main.ts',
    'e2e/{bench,torture,tune}/main.ts',
    'e2e/bench/baselines/main.cjs',
    'e2e/bench/probe/{main,usable}.cjs',
  ],
  // build/tools.mjs runs it by the path of its script.
  ignoreDependencies: ['svelte-check'],
  // Programs of the system, with which the end-to-end tests work the displays and disks.
  ignoreBinaries: [
    'convert',
    'dpkg',
    'import',
    'mount',
    'setxkbmap',
    'sway',
    'swaymsg',
    'umount',
    'unshare',
    'xdotool',
    'xrandr',
  ],
  treatConfigHintsAsErrors: true,
};
