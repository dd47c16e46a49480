import { setTimeout as wait } from 'node:timers/promises';
import { dialog, type BrowserWindow } from 'electron';
import { messageOf } from '#shared/result';
import { list } from '#shared/words';
import type { Store } from '../storage/store';

interface Exports {
  /** Null if the referee chose no place. */
  exportElsewhere: () => Promise<{ files: string[]; problems: string[] } | null>;
  copyToSecondFolder: () => Promise<void>;
}

const [STAY, EXPORT] = [0, 1];

/** A field hands over its text when it loses the focus. The answer to a later request shows that the text has arrived. */
const HAND_OVER = 'document.activeElement?.blur(); window.referee.request("status", {}).then(() => null)';
const PATIENCE_MS = 1000;

async function finishTyping({ webContents }: BrowserWindow): Promise<void> {
  await Promise.race([webContents.executeJavaScript(HAND_OVER).catch(() => undefined), wait(PATIENCE_MS)]);
}

async function agreesToQuit(window: BrowserWindow, store: Store, exports: Exports): Promise<boolean> {
  let outcome = 'You can export the campaign and the library, latest changes included, to another drive.';
  let exported = false;
  await finishTyping(window);
  await exports.copyToSecondFolder().catch(() => undefined);
  await store.idle();
  while (store.status.is === 'failed') {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: exported ? 'The latest changes are only in the export.' : 'The latest changes are not saved.',
      detail: `They could not be written to ${store.root} because ${store.status.reason}. Saving is tried again every few seconds.\n\n${outcome}`,
      buttons: ['Keep the app open', 'Export elsewhere…', exported ? 'Quit' : 'Quit and lose them'],
      defaultId: exported ? STAY : EXPORT,
      cancelId: STAY,
    });
    if (response !== EXPORT) return response !== STAY;
    try {
      const done = await exports.exportElsewhere();
      exported ||= done !== null;
      if (done) {
        const where = `The campaign and the library are in ${list(done.files)}. Use Import to play on.`;
        outcome = [where, ...done.problems].join('\n');
      }
    } catch (error) {
      outcome = `The export failed. ${messageOf(error)}`;
    }
    await store.flush();
  }
  return true;
}

/** Holds the console open until every action and restore point is on disk, and asks first if that cannot be done. */
export function closeOnceSaved(window: BrowserWindow, store: Store, exports: Exports): void {
  let asking = false;
  window.on('close', (event) => {
    event.preventDefault();
    if (asking) return;
    asking = true;
    void agreesToQuit(window, store, exports)
      .then((agreed) => {
        if (agreed && !window.isDestroyed()) window.destroy();
      })
      .finally(() => (asking = false));
  });
  // Windows shuts down without closing the window. Refusing makes it wait until the app has quit.
  window.on('query-session-end', (event) => {
    event.preventDefault();
    window.close();
  });
}
