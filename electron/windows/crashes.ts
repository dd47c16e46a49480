import { app, dialog, type WebContents } from 'electron';
import type { ErrorLog } from '../storage/error-log';

const MOST_CRASHES = 3;
const WITHIN_MS = 30_000;

const nameOf = (contents: WebContents): string => (contents.getURL().includes('/projector/') ? 'projector' : 'console');

/** The main process holds all of play, so a page that is loaded again comes back where it was. */
function reloadAfterCrash(contents: WebContents, log: ErrorLog): void {
  let crashes: number[] = [];
  const reload = async (): Promise<void> => {
    crashes = [...crashes.filter((at) => performance.now() - at < WITHIN_MS), performance.now()];
    if (crashes.length > MOST_CRASHES) {
      const { response } = await dialog.showMessageBox({
        type: 'error',
        message: 'A window keeps crashing.',
        detail: `Play so far is not affected. The details are in ${log.file}.`,
        buttons: ['Try again', 'Leave it'],
        cancelId: 1,
      });
      if (response === 1) return;
    }
    if (!contents.isDestroyed()) contents.reload();
  };
  contents.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log.write(nameOf(contents), `The window's process ended: ${reason}, code ${exitCode}.`);
    // Reloading inside this event crashes the whole app, before Electron 41.8.
    setTimeout(() => void reload(), 100);
  });
}

/** Logs the errors of the main process and of every window, and brings back a window that has crashed. */
export function watchForCrashes(log: ErrorLog): void {
  process.on('uncaughtExceptionMonitor', (error) => log.write('main', error));
  process.on('unhandledRejection', (error) => log.write('main', error));
  app.on('child-process-gone', (_, { type, reason }) => {
    if (reason !== 'clean-exit') log.write('main', `The ${type} process ended: ${reason}.`);
  });
  app.on('web-contents-created', (_, contents) => {
    // Uncaught errors and rejections arrive this way too, so the projector needs no channel to speak on.
    contents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error') log.write(nameOf(contents), `${message} (${sourceId}:${lineNumber})`);
    });
    reloadAfterCrash(contents, log);
  });
}
