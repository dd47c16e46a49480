import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { ProjectorBridge, TableView } from '#shared/projector';

const shows: ((view: TableView) => void)[] = [];
let latest: TableView | undefined;

ipcRenderer.on(CHANNELS.table, (_, view: TableView) => {
  latest = view;
  for (const show of shows) show(view);
});

// The projector can listen, and nothing else.
const bridge: ProjectorBridge = {
  subscribe(show) {
    shows.push(show);
    if (latest) show(latest);
  },
};

contextBridge.exposeInMainWorld('projector', bridge);
