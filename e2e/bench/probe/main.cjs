/* eslint-disable @typescript-eslint/no-require-imports -- Electron requires this file, so it is CommonJS */
// Loaded ahead of the app or a baseline with `electron -r`, so that the benchmarks need no debugger. One would add the
// same delay to both sides of a ratio, and it makes Chromium deliver pointer events earlier than it does for a user.
const { join } = require('node:path');
const { app, BrowserWindow, ipcMain, session } = require('electron');

if (process.env.SOR_BENCH_USABLE) {
  ipcMain.on('bench-usable', (_, time) => process.send({ id: 'usable', value: time }));
  app.once('ready', () => {
    session.defaultSession.registerPreloadScript({ type: 'frame', filePath: join(__dirname, 'usable.cjs') });
  });
}

const captured = new Map();

const REQUESTS = {
  evaluate: ({ webContents }, code) => webContents.executeJavaScript(code),
  input: ({ webContents }, event) => webContents.sendInputEvent(event),
  raise(window) {
    window.moveTop();
    window.focus();
  },
  /** How many frames the compositor has produced since the first such request. */
  frames({ id, webContents }) {
    if (!captured.has(id)) {
      captured.set(id, 0);
      webContents.beginFrameSubscription(true, () => captured.set(id, captured.get(id) + 1));
    }
    return captured.get(id);
  },
};

async function windowShowing(page) {
  for (;;) {
    const windows = BrowserWindow.getAllWindows();
    const window = windows.find(({ webContents }) => webContents.getURL().endsWith(`/${page}.html`));
    if (window) return window;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

process.on('message', async ({ id, page, request, argument }) => {
  try {
    process.send({ id, value: await REQUESTS[request](await windowShowing(page), argument) });
  } catch (error) {
    process.send({ id, error: String(error) });
  }
});
process.on('disconnect', () => app.exit());
