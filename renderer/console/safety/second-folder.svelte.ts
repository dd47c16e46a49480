import type { SecondFolderView } from '#shared/api/archive';
import { ask } from '../shell/client';

/** The folder that gets a copy after each night, as the home screen and the restore points both show it. */
class SecondFolder {
  view = $state.raw<SecondFolderView | null>(null);
  isBusy = $state(false);

  async refresh(): Promise<void> {
    this.view = await ask('second-folder.view', {});
  }

  async request(action: 'choose' | 'copy' | 'stop'): Promise<void> {
    this.isBusy = true;
    this.view = await ask(`second-folder.${action}`, {}).finally(() => (this.isBusy = false));
  }
}

export const secondFolder = new SecondFolder();
