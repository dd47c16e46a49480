/* eslint-disable @typescript-eslint/no-require-imports -- CommonJS is the quickest to start, so the hardest baseline */
// The least that Electron needs to show a page: one window of the console's size, with no menu; with --tv, a second on the TV.
const { join } = require('node:path');
const { app, BrowserWindow, Menu, screen } = require('electron');

Menu.setApplicationMenu(null);
app.whenReady().then(() => {
  const { x, y, width, height } = screen.getPrimaryDisplay().workArea;
  const window = new BrowserWindow({ x, y, width: Math.min(width, 1920), height: Math.min(height, 1200) });
  window.loadFile(join(__dirname, `${app.commandLine.getSwitchValue('page')}.html`));
  if (!app.commandLine.hasSwitch('tv')) return;
  const tv = new BrowserWindow(screen.getAllDisplays().at(-1).bounds);
  tv.setFullScreen(true);
  tv.loadFile(join(__dirname, 'empty.html'));
});
