import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeImage, shell } from 'electron';
import { iconFile } from './page';

const ABOUT = [
  'An offline referee for tabletop battles and scuffles, with the battlefield on a TV.',
  '“What’s Space Opera, Doc?” is by Michael White. Space Aces: VOY is by T-Rex Games. This is an unofficial aid, which neither has endorsed.',
  'It is free software under the MIT licence.',
];

/** Other programs cannot open a file inside the asar, so a packaged app has a copy beside it. */
const licencesFile = (): string =>
  join(app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'out', 'renderer'), 'licences.txt');

export async function showAbout(): Promise<void> {
  // The console is the oldest window. A dialog must not open on the TV.
  const [console] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
  if (!console) return;
  const { electron, chrome } = process.versions;
  const { response } = await dialog.showMessageBox(console, {
    title: `About ${app.name}`,
    icon: nativeImage.createFromPath(iconFile()).resize({ width: 96 }),
    message: `${app.name} ${app.getVersion()}`,
    detail: [...ABOUT, `Electron ${electron}, Chromium ${chrome}`].join('\n\n'),
    buttons: ['Close', 'Licences'],
    cancelId: 0,
    noLink: true,
  });
  const failure = response === 1 && (await shell.openPath(licencesFile()));
  if (failure) dialog.showErrorBox('Licences', `The system could not open ${licencesFile()}: ${failure}.`);
}
