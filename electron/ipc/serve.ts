import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { AtOnceName, RequestName } from '#shared/ipc';
import { packWalls, toText } from '#shared/packed-walls';
import { fail, messageOf } from '#shared/result';
import type { Dispatch } from './dispatch';

/** These change nothing, and wait for work in the background, which play must not. */
const UNHURRIED = new Set<unknown>([
  'computer.plan',
  'computer.suggest',
  'lab.replay',
  'points.list',
  'safety.check',
] satisfies RequestName[]);

const AT_ONCE = new Set<unknown>(['battle.preview'] satisfies AtOnceName[]);

const STRANGER = fail('Only the console may ask.');

/** Answers the console's requests, and nobody else's. They queue, so that none sees another half done. */
export function serve(console: BrowserWindow, ready: Promise<Dispatch>): void {
  let previous: Promise<unknown> = ready;
  const isStranger = (event: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    event.senderFrame !== console.webContents.mainFrame;

  ipcMain.handle(CHANNELS.request, (event, name: unknown, request: unknown, asText: unknown) => {
    const packed = (reply: unknown): unknown => (asText ? toText(reply) : packWalls(reply));
    if (isStranger(event)) return packed(STRANGER);
    const reply = previous.then(async () => (await ready)(name, request));
    if (!UNHURRIED.has(name)) previous = reply;
    return reply.then(packed);
  });

  // The console stands still until it hears, so these pass the queue, and even a failure is answered.
  ipcMain.on(CHANNELS.requestAtOnce, (event, name: unknown, request: unknown) => {
    const answer = async (): Promise<unknown> => {
      if (isStranger(event)) return STRANGER;
      if (!AT_ONCE.has(name)) return fail('That request cannot be answered at once.');
      return (await ready)(name, JSON.parse(String(request)));
    };
    void answer()
      .catch((error: unknown) => fail(messageOf(error)))
      .then((reply) => (event.returnValue = JSON.stringify(reply)));
  });
}
