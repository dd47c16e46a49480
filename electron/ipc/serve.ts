import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { CHANNELS } from '#shared/channels';
import { REFEREE } from '#shared/game/actor';
import { fail, messageOf } from '#shared/result';
import { Encoder } from '#shared/wire';
import type { Dispatch } from './dispatch';

const STRANGER = fail('Only the console may ask.');

/** Carries the console's requests, as the referee's, and nobody else's. */
export function serve(console: BrowserWindow, ready: Promise<Dispatch>): void {
  const encoder = new Encoder();

  async function answer(event: IpcMainEvent | IpcMainInvokeEvent, sent: unknown[], isBlocked: boolean) {
    const [name, request, held] = sent;
    try {
      if (event.senderFrame !== console.webContents.mainFrame) return JSON.stringify(STRANGER);
      const reply = await (await ready)(REFEREE, name, request, isBlocked);
      return encoder.encode(reply, Array.isArray(held) ? (held as number[]) : []);
    } catch (error) {
      // A console that is blocked must hear even of a failure.
      return JSON.stringify(fail(messageOf(error)));
    }
  }

  ipcMain.handle(CHANNELS.request, (event, ...sent: unknown[]) => answer(event, sent, false));
  ipcMain.on(CHANNELS.requestAtOnce, (event, ...sent: unknown[]) => {
    void answer(event, sent, true).then((text) => (event.returnValue = text));
  });
}
