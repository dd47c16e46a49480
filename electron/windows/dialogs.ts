import { dirname, join } from 'node:path';
import { safeFileName } from '../storage/archive/file-name';
import { EXTENSION } from '../storage/archive/format';
import { reasonFor, writeDurably } from '../storage/durable-file';
import { DialogFolders } from './dialog-folders';

const CAMPAIGN_KIND = 'Space Opera Referee campaign';

/** Electron is loaded only here, so that the handlers also run in plain Node. */
async function dialogFor(extension: string) {
  const { app, BrowserWindow, dialog } = await import('electron');
  // The console is the oldest window. A dialog must not open on the TV.
  const [parent] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
  if (!parent) throw new Error('The console is closed.');
  const folders = new DialogFolders(join(app.getPath('userData'), 'dialogs.json'));
  const folder = (await folders.lastFor(extension)) ?? app.getPath('documents');
  return { dialog, parent, folder, remember: (file: string) => folders.remember(extension, dirname(file)) };
}

/** The system's regional format, such as "de-DE", which need not be its language. */
export const systemLocale = async (): Promise<string> => (await import('electron')).app.getSystemLocale();

async function askWhereToSave(name: string, kind: string, extension: string, suffix = ''): Promise<string | null> {
  const { dialog, parent, folder, remember } = await dialogFor(extension);
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    title: `Export ${name}`,
    buttonLabel: 'Export',
    defaultPath: join(folder, `${safeFileName(name)}${suffix}.${extension}`),
    filters: [{ name: kind, extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  await remember(filePath);
  return filePath;
}

/** Asks where to save, and only then makes the content. Gives the file, or null if none was chosen. */
export async function saveWithDialog(
  { name, kind, extension, suffix }: { name: string; kind: string; extension: string; suffix?: string },
  content: () => string | Uint8Array | Promise<string | Uint8Array>,
): Promise<string | null> {
  const file = await askWhereToSave(name, kind, extension, suffix);
  if (file === null) return null;
  await writeDurably(file, await content()).catch((cause: unknown) => {
    throw new Error(`${file} could not be written, because ${reasonFor(cause)}. Choose another place.`, { cause });
  });
  return file;
}

// The Swedish form of a date is the ISO one, in local time.
export const askWhereToExport = (name: string): Promise<string | null> =>
  askWhereToSave(name, CAMPAIGN_KIND, EXTENSION, ` ${new Date().toLocaleDateString('sv')}`);

export async function askWhatToOpen(title: string, kind: string, extensions: string[]): Promise<string | null> {
  const { dialog, parent, folder, remember } = await dialogFor(extensions[0] ?? kind);
  const { canceled, filePaths } = await dialog.showOpenDialog(parent, {
    title,
    buttonLabel: 'Import',
    defaultPath: folder,
    filters: [
      { name: kind, extensions },
      { name: 'All files', extensions: ['*'] },
    ],
    properties: ['openFile'],
  });
  const [file] = filePaths;
  if (canceled || !file) return null;
  await remember(file);
  return file;
}

export const askWhatToImport = (): Promise<string | null> =>
  askWhatToOpen('Import a campaign', CAMPAIGN_KIND, [EXTENSION, 'zip']);

export async function askForFolder(title: string): Promise<string | null> {
  const { dialog, parent } = await dialogFor('folder');
  const properties = ['openDirectory' as const, 'createDirectory' as const];
  const { canceled, filePaths } = await dialog.showOpenDialog(parent, { title, buttonLabel: 'Choose', properties });
  return canceled ? null : (filePaths[0] ?? null);
}
