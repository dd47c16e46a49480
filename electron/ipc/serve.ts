import { ipcMain, type BrowserWindow } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { Handlers } from '#shared/ipc';
import { fail } from '#shared/result';
import { dispatch } from './dispatch';

/** Answers the console's requests, and nobody else's. They are taken one at a time, so none sees another half done. */
export function serve(console: BrowserWindow, handlers: Promise<Handlers>): void {
  let previous: Promise<unknown> = handlers;
  ipcMain.handle(CHANNELS.request, (event, name: unknown, request: unknown) => {
    if (event.senderFrame !== console.webContents.mainFrame) return fail('Only the console may ask.');
    return (previous = previous.then(async () => dispatch(await handlers, name, request)));
  });
}
