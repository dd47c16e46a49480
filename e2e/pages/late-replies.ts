import type { ElectronApplication } from '@playwright/test';
import { CHANNELS } from '#shared/channels';

/** Has the console hear everything this much later, in the same order. The TV and the phones are then ahead of it. */
export const delayReplies = (electron: ElectronApplication, ms: number) =>
  electron.evaluate(
    ({ BrowserWindow, ipcMain }, { ms, channel }) => {
      const isDelayed = 'replyDelay' in globalThis;
      globalThis.replyDelay = ms;
      if (isDelayed) return;
      const later = () => new Promise((done) => setTimeout(done, globalThis.replyDelay));
      // Electron has no public way to read a handler back.
      const answer = ipcMain._invokeHandlers.get(channel);
      ipcMain.removeHandler(channel);
      ipcMain.handle(channel, (...sent) => answer(...sent).finally(later));

      const [{ webContents }] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
      const send = webContents.send.bind(webContents);
      webContents.send = (...message) => void later().then(() => webContents.isDestroyed() || send(...message));
    },
    { ms, channel: CHANNELS.request },
  );
