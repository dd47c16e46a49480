import { dialog, Menu, shell, type MenuItemConstructorOptions } from 'electron';
import { messageOf } from '#shared/result';
import type { Reveal } from '../ipc/safety';
import type { ErrorLog } from '../saves/error-log';

export const revealer =
  (log: ErrorLog): Reveal =>
  async (what) => {
    if (what === 'log') log.create();
    const path = what === 'log' ? log.file : log.root;
    const failure = await shell.openPath(path);
    if (failure) throw new Error(`The system could not open ${path}: ${failure}. Open it by hand.`);
  };

/** macOS has no copy, paste or quit without its own menus. Elsewhere no item has a key: they are all the console's. */
export function setMenu(reveal: Reveal): void {
  const opening = (label: string, what: Parameters<Reveal>[0]): MenuItemConstructorOptions => ({
    id: what,
    label,
    click: () => void reveal(what).catch((error: unknown) => dialog.showErrorBox(label, messageOf(error))),
  });
  const system: MenuItemConstructorOptions[] =
    process.platform === 'darwin' ? [{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }] : [];
  const submenu = [opening('Show the data folder', 'data'), opening('Open the error log', 'log')];
  Menu.setApplicationMenu(Menu.buildFromTemplate([...system, { label: 'Help', role: 'help', submenu }]));
}
