import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuChoice } from '#shared/menu';
import type { Reveal } from '../ipc/recovery';
import type { Zoom } from './window-keys';

type Revealed = Parameters<Reveal>[0];

interface MenuActions {
  choose: (choice: MenuChoice) => void;
  zoom: (change: Zoom) => void;
  reveal: (what: Revealed, label: string) => void;
  showAbout: () => void;
}

const LINE: Item = { type: 'separator' };

export function menuFor(platform: string, actions: MenuActions): Item[] {
  const isMac = platform === 'darwin';
  const item = (label: string, choice: MenuChoice): Item => ({
    label,
    click: () => actions.choose(choice),
  });
  // The console handles these keys itself, as only it knows whether someone is typing. A macOS menu cannot show a key
  // without also taking it, so there it shows only those that work while typing too.
  const key = (label: string, press: string, accelerator: string, onMac?: string): Item => ({
    ...item(label, { press }),
    ...(isMac ? { accelerator: onMac } : { accelerator, registerAccelerator: false }),
  });
  const zooming = (label: string, accelerator: string, change: Zoom): Item => ({
    label,
    accelerator,
    click: () => actions.zoom(change),
  });
  const opening = (label: string, what: Revealed): Item => ({
    id: what,
    label,
    click: () => actions.reveal(what, label),
  });
  const file = [
    item('New battle…', { go: 'scenarios' }),
    item('New scuffle…', { go: 'new-scuffle' }),
    LINE,
    item('Import a campaign…', { campaign: 'import' }),
    item('Export this campaign…', { campaign: 'export' }),
    ...(isMac ? [] : [LINE, { role: 'quit' } as const]),
  ];
  const edit: Item[] = [
    key('Undo the last step', 'ctrl+z', 'Ctrl+Z'),
    key('Redo the step', 'ctrl+shift+z', 'Ctrl+Shift+Z'),
    LINE,
    // Text fields on macOS have only the editing keys that the menu has.
    ...(isMac ? ([{ role: 'undo' }, { role: 'redo' }] as const) : []),
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role, registerAccelerator: false })),
  ];
  const view = [
    item('Journal', { go: 'home' }),
    item('Armies', { go: 'armies' }),
    item('Scenarios', { go: 'scenarios' }),
    item('Troops', { go: 'troops' }),
    item('Lab', { go: 'lab' }),
    LINE,
    key('Hide or show the secrets', 'f9', 'F9', 'Cmd+L'),
    zooming('Larger', 'CmdOrCtrl+=', 'larger'),
    zooming('Smaller', 'CmdOrCtrl+-', 'smaller'),
    zooming('Usual size', 'CmdOrCtrl+0', 'usual'),
  ];
  const tv = [key('Show or close the TV', 'f5', 'F5', 'Cmd+T'), key('Freeze', 'f', 'F'), key('Blackout', '.', '.')];
  const about: Item = { id: 'about', label: 'About Space Opera Referee', click: actions.showAbout };
  const system = (['hide', 'hideOthers', 'unhide', 'quit'] as const).map((role) => ({ role }));
  const help = [
    item('Referee’s manual', { help: 'manual' }),
    item('Keys', { help: 'keys' }),
    item('Battle rules', { help: 'battle' }),
    item('Scuffle rules', { help: 'scuffle' }),
    LINE,
    item('Learn a battle', { tour: 'battle' }),
    item('Learn a scuffle', { tour: 'scuffle' }),
    LINE,
    opening('Show the data folder', 'data'),
    opening('Open the error log', 'log'),
    LINE,
    about,
  ];
  return [
    ...(isMac ? [{ role: 'appMenu', submenu: [{ ...about, id: 'about-app' }, LINE, ...system] } satisfies Item] : []),
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    { label: '&TV', submenu: tv },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    { label: '&Help', role: 'help', submenu: help },
  ];
}
