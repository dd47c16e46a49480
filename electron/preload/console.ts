import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import type { ConsoleBridge } from '#shared/api/bridge';
import type { Masking } from '#shared/masking';
import type { MenuChoice } from '#shared/menu';
import type { Cue } from '#shared/sound';
import type { TvState } from '#shared/tv/state';

const opened: string[] = [];
let open = (file: string): unknown => opened.push(file);
ipcRenderer.on(CHANNELS.open, (_, file: string) => open(file));

const bridge: ConsoleBridge = {
  request: (name, request, held) => ipcRenderer.invoke(CHANNELS.request, name, request, held),
  requestAtOnce: (name, request, held) => ipcRenderer.sendSync(CHANNELS.requestAtOnce, name, request, held) as string,
  onMenu(listen) {
    ipcRenderer.on(CHANNELS.menu, (_, choice: MenuChoice) => listen(choice));
  },
  onStatus(listen) {
    ipcRenderer.on(CHANNELS.status, (_, status: Status) => {
      listen(status);
    });
  },
  onTv(listen) {
    ipcRenderer.on(CHANNELS.tv, (_, state: TvState) => listen(state));
  },
  onSound(listen) {
    ipcRenderer.on(CHANNELS.sound, (_, cues: Cue[]) => listen(cues));
  },
  onPreview(listen) {
    ipcRenderer.on(CHANNELS.preview, (_, jpeg: Uint8Array<ArrayBuffer> | null) => listen(jpeg));
  },
  onOpen(listen) {
    open = listen;
    for (const file of opened.splice(0)) listen(file);
  },
  onMask(make) {
    ipcRenderer.on(CHANNELS.mask, (_, picture: string, masking: Masking) => {
      const answer = (bytes: Uint8Array | null): void => ipcRenderer.send(CHANNELS.mask, picture, bytes);
      make(masking).then(answer, () => answer(null));
    });
  },
  clearCache: () => webFrame.clearCache(),
  pathOf: (file) => webUtils.getPathForFile(file as File),
};

contextBridge.exposeInMainWorld('referee', bridge);
