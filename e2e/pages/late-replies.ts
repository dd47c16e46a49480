import type { ElectronApplication } from '@playwright/test';
import { CHANNELS } from '#shared/channels';

/**
 * Has the console hear everything this much later, so that the TV and the phones are ahead of it. News of the TV's state
 * comes later still, since Electron may deliver a message after a reply that was sent behind it.
 */
export const delayReplies = (electron: ElectronApplication, ms: number) =>
  electron.evaluate(
    ({ BrowserWindow, ipcMain }, { ms, channels }) => {
      const isDelayed = 'replyDelay' in globalThis;
      globalThis.replyDelay = ms;
      if (isDelayed) return;
      const later = (more = 0) => new Promise((done) => setTimeout(done, globalThis.replyDelay + more));
      // Electron has no public way to read a handler back.
      const answer = ipcMain._invokeHandlers.get(channels.request);
      ipcMain.removeHandler(channels.request);
      ipcMain.handle(channels.request, (...sent) => answer(...sent).finally(later));

      const [{ webContents }] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
      const send = webContents.send.bind(webContents);
      webContents.send = (channel, ...message) =>
        void later(channel === channels.tv ? 30 : 0).then(() => webContents.isDestroyed() || send(channel, ...message));
    },
    { ms, channels: CHANNELS },
  );
