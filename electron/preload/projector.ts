import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { ProjectorBridge } from '#shared/projector';

const shows: ((message: string) => void)[] = [];
/** A message may rely on a table in the one before it, so none is dropped while the page loads. */
const unread: string[] = [];

ipcRenderer.on(CHANNELS.table, (_, message: string) => {
  if (shows.length === 0) unread.push(message);
  for (const show of shows) show(message);
});

// The projector can listen, and nothing else.
const bridge: ProjectorBridge = {
  subscribe(show) {
    shows.push(show);
    for (const message of unread.splice(0)) show(message);
  },
};

contextBridge.exposeInMainWorld('projector', bridge);
