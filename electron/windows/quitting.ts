import { dialog, type BrowserWindow } from 'electron';
import type { Store } from '../saves/store';

/** Holds the console open until every action is on disk, and asks first if that cannot be done. */
export function closeOnceSaved(window: BrowserWindow, store: Store): void {
  const settle = async (): Promise<void> => {
    await store.flush();
    if (store.status.is === 'failed') {
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        message: 'The latest moves are not saved.',
        detail: `They could not be written because ${store.status.reason}. Saving is tried again every few seconds.`,
        buttons: ['Keep the app open', 'Quit and lose them'],
        cancelId: 0,
      });
      if (response === 0) return;
    }
    if (!window.isDestroyed()) window.destroy();
  };
  window.on('close', (event) => {
    if (store.status.is === 'saved') return;
    event.preventDefault();
    void settle();
  });
}
