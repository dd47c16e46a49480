import { app, dialog } from 'electron';

const TITLE = 'Space Opera Referee does not run without its sandbox';
const ADVICE =
  'It was started with --no-sandbox, which an AppImage adds by itself on Ubuntu 24.04 and later. ' +
  'Install the .deb there. Elsewhere, start it without that option, and not as root.';

/** Only a checkout may do without, as its tests and containers run as root. */
export const isUnsandboxedPackage = (): boolean => app.isPackaged && app.commandLine.hasSwitch('no-sandbox');

export async function refuseToStart(): Promise<void> {
  console.error(`${TITLE}. ${ADVICE}`);
  await app.whenReady();
  dialog.showErrorBox(TITLE, ADVICE);
  app.exit(1);
}
