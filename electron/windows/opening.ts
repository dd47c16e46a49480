import { app, type BrowserWindow } from 'electron';
import { CHANNELS } from '#shared/channels';
import { campaignFilesIn } from './campaign-files';

/**
 * Collects campaign files that are double-clicked, at launch or later. Call it before the app is ready, since macOS
 * names the first file that early. Give the console to the function that it returns, and the files are sent there.
 */
export function listenForFiles(): (console: BrowserWindow) => void {
  const waiting = campaignFilesIn(process.argv, process.cwd());
  let window: BrowserWindow | undefined;
  let isLoaded = false;

  const deliver = (): void => {
    if (isLoaded) for (const file of waiting.splice(0)) window?.webContents.send(CHANNELS.open, file);
  };
  const open = (files: string[]): void => {
    waiting.push(...files);
    if (!window || window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    deliver();
  };
  app.on('second-instance', (_, args, workingFolder) => open(campaignFilesIn(args, workingFolder)));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open([file]);
  });

  return (console) => {
    window = console;
    console.webContents.on('did-start-loading', () => (isLoaded = false));
    console.webContents.on('did-stop-loading', () => {
      isLoaded = true;
      deliver();
    });
  };
}
