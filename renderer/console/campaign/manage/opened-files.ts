import { bridge } from '../../shell/client';
import { importOpened } from './actions';

/** Imports each campaign file that is double-clicked, one after another. */
export function listenToOpenedFiles(): void {
  let previous = Promise.resolve();
  bridge.onOpen((file) => {
    previous = previous.then(() => importOpened(file));
  });
}
