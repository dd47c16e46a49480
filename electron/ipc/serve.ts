import { ipcMain, type BrowserWindow } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { RequestName } from '#shared/ipc';
import { packWalls } from '#shared/packed-walls';
import { fail } from '#shared/result';
import type { Dispatch } from './dispatch';

/** These change nothing, and wait for work in the background, which play must not. */
const UNHURRIED = new Set<unknown>([
  'computer.plan',
  'computer.suggest',
  'lab.replay',
  'points.list',
  'safety.check',
] satisfies RequestName[]);

/** Answers the console's requests, and nobody else's. They are taken one at a time, so none sees another half done. */
export function serve(console: BrowserWindow, ready: Promise<Dispatch>): void {
  let previous: Promise<unknown> = ready;
  ipcMain.handle(CHANNELS.request, (event, name: unknown, request: unknown) => {
    if (event.senderFrame !== console.webContents.mainFrame) return fail('Only the console may ask.');
    const reply = previous.then(async () => (await ready)(name, request));
    if (!UNHURRIED.has(name)) previous = reply;
    return reply.then(packWalls);
  });
}
