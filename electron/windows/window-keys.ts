import { app, type BrowserWindow, type Input } from 'electron';
import { keyNames } from '#shared/keys';
import { isFullScreen, setFullScreen, WINDOW_RULES } from './full-screen';

export type Zoom = 'larger' | 'smaller' | 'usual';

const ZOOM_STEPS = [0.75, 0.9, 1, 1.1, 1.25, 1.5];

const ZOOM_KEYS: Partial<Record<string, Zoom>> = {
  'ctrl+=': 'larger',
  'ctrl++': 'larger',
  'ctrl+-': 'smaller',
  'ctrl+0': 'usual',
};

export function zoom({ webContents }: BrowserWindow, change: Zoom): void {
  const now = webContents.getZoomFactor();
  const factors = {
    larger: ZOOM_STEPS.find((step) => step > now + 0.01),
    smaller: ZOOM_STEPS.findLast((step) => step < now - 0.01),
    usual: 1,
  };
  webContents.setZoomFactor(factors[change] ?? now);
}

const namesOf = ({ key, code, control, meta, alt, shift }: Input): string[] =>
  keyNames(
    { key, code, ctrlKey: control, metaKey: meta, altKey: alt, shiftKey: shift, altGraph: false },
    process.platform === 'darwin' ? 'mac' : 'pc',
  );

/** Full screen, zoom and Quit. A menu's accelerators miss the - of a French keyboard and the Q of a Greek one. */
export function listenToWindowKeys(window: BrowserWindow, page: 'console' | 'projector'): void {
  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown') return;
    const names = namesOf(input);
    const change = page === 'console' && names.map((name) => ZOOM_KEYS[name]).find(Boolean);
    const quits = WINDOW_RULES.quitsOnCtrlQ && names.includes('ctrl+q');
    if (!change && !quits && !names.includes('f11')) return;
    event.preventDefault();
    if (change) zoom(window, change);
    else if (quits) app.quit();
    else if (!input.isAutoRepeat) setFullScreen(window, !isFullScreen(window));
  });
}
