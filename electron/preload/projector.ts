import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { ProjectorBridge } from '#shared/projector';

const shows: ((message: string) => void)[] = [];
let latest: string | undefined;

ipcRenderer.on(CHANNELS.table, (_, message: string) => {
  latest = message;
  for (const show of shows) show(message);
});

// The projector can listen, and nothing else.
const bridge: ProjectorBridge = {
  subscribe(show) {
    shows.push(show);
    if (latest) show(latest);
  },
};

contextBridge.exposeInMainWorld('projector', bridge);
