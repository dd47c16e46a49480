import { app, type BrowserWindow } from 'electron';
import { CHANNELS } from '#shared/channels';
import { campaignFilesIn } from './campaign-files';

/**
 * Hears of every campaign file that is double-clicked, and of every second launch. It must start before the app is
 * ready, when macOS names the first file. What it gives hands the files to the console, once there is one.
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
