import { dialog, Menu, shell, type BrowserWindow } from 'electron';
import { CHANNELS } from '#shared/channels';
import { messageOf } from '#shared/result';
import type { Reveal } from '../ipc/recovery';
import type { ErrorLog } from '../storage/error-log';
import { showAbout } from './about';
import { menuFor } from './menu-items';
import { zoom } from './window-keys';

export const revealer =
  (log: ErrorLog): Reveal =>
  async (what) => {
    if (what === 'log') log.create();
    const path = what === 'log' ? log.file : log.root;
    const failure = await shell.openPath(path);
    if (failure) throw new Error(`The system could not open ${path}: ${failure}. Open it by hand.`);
  };

export function setMenu(console: BrowserWindow, reveal: Reveal): void {
  const items = menuFor(process.platform, {
    choose: (choice) => console.webContents.send(CHANNELS.menu, choice),
    zoom: (change) => zoom(console, change),
    reveal: (what, label) => void reveal(what).catch((error: unknown) => dialog.showErrorBox(label, messageOf(error))),
    showAbout: () => void showAbout(),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(items));
}
