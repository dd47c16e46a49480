import { findPicture } from './library/pictures';
import { Director } from './presenter/director';
import type { Presenter } from './presenter/presenter';
import { CampaignFiles } from './session/campaign-files';
import { Home } from './session/home';
import { Recovery } from './session/recovery';
import { SecondFolder } from './session/second-folder';
import { Session } from './session/session';
import { THE_LIBRARY } from './storage/layout';
import { finishRestore } from './storage/points/switch-over';
import { Settings } from './storage/settings';
import type { Store } from './storage/store';

/** The parts of the main process that need no window. Each group of handlers takes only those that it uses. */
export interface Services {
  store: Store;
  settings: Settings;
  recovery: Recovery;
  session: Session;
  home: Home;
  campaigns: CampaignFiles;
  secondFolder: SecondFolder;
  director: Director;
  /** A picture's file, whether it is the open campaign's or the library's. */
  locatePicture: (picture: string) => string | null;
}

/** `onError` hears of failures in the background, which no request is there to report. */
export async function openServices(
  store: Store,
  presenter: Presenter,
  onError: (error: unknown) => void,
): Promise<Services> {
  const settings = await Settings.load(store);
  await finishRestore(store.root, THE_LIBRARY).catch(onError);
  const recovery = new Recovery(store, onError);
  if (settings.repaired !== null) {
    recovery.tell(settings.repaired);
    // An earlier copy may hold half of a text that has been finished since.
    if (settings.values.typing) settings.change({ typing: undefined });
  }
  const session = await Session.open(store, settings, recovery);
  const director = new Director(presenter, session);
  session.onChange = (did) => director.refresh(did);
  session.onCampaignChange = () => director.refreshMap();
  const home = new Home(store, settings, recovery, session);
  const campaigns = new CampaignFiles(store, session, home);
  const secondFolder = new SecondFolder(store, session, campaigns);
  const locatePicture = (picture: string): string | null => findPicture(store, session.campaign?.saved.id, picture);
  return { store, settings, recovery, session, home, campaigns, secondFolder, director, locatePicture };
}
