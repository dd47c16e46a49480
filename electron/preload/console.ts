import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import type { ConsoleBridge } from '#shared/ipc';

const bridge: ConsoleBridge = {
  request: (name, request) => ipcRenderer.invoke(CHANNELS.request, name, request),
  onStatus(listen) {
    ipcRenderer.on(CHANNELS.status, (_, status: Status) => {
      listen(status);
    });
  },
  pathOf: (file) => webUtils.getPathForFile(file as File),
};

contextBridge.exposeInMainWorld('referee', bridge);
