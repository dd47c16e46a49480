import type { Status } from '#shared/campaign/views';
import type { Handlers } from '#shared/ipc';
import type { Desk } from '../desk/desk';
import { archiveHandlers } from './archive';
import { armiesHandlers } from './armies';
import { journalHandlers } from './journal';
import { safetyHandlers, type Reveal } from './safety';
import { battleHandlers } from './battle';
import { computerHandlers } from './computer';
import { labHandlers } from './lab';
import { mapsHandlers } from './maps';
import { overlayHandlers } from './overlay';
import { printingHandlers } from './printing';
import { scenariosHandlers } from './scenarios';
import { troopsHandlers } from './troops';
import { scuffleHandlers } from './scuffle';
import { tvHandlers, type TvControls } from './tv';

export function handlersFor(desk: Desk, tv: TvControls, status: () => Status, reveal?: Reveal): Handlers {
  return {
    status,
    home: () => desk.home(),
    'campaign.create'({ name }) {
      desk.createCampaign(name);
      return desk.home();
    },
    async 'campaign.open'({ id }) {
      await desk.openCampaign(id);
      return desk.home();
    },
    'campaign.rename'({ name }) {
      desk.needCampaign().update({ name });
      return desk.home();
    },
    'game.open': ({ id }) =>
      desk.openGame(id).catch((error: unknown) => {
        desk.present(desk.titleCard);
        throw error;
      }),
    'game.act': ({ intent }) => desk.act(intent),
    'game.log': ({ upTo }) => desk.playable.log(upTo),
    ...archiveHandlers(desk),
    ...armiesHandlers(desk),
    ...journalHandlers(desk),
    ...safetyHandlers(desk, reveal),
    ...battleHandlers(desk),
    ...computerHandlers(desk),
    ...labHandlers(desk),
    ...mapsHandlers(desk),
    ...overlayHandlers(desk, tv.presenter),
    ...printingHandlers(desk),
    ...scenariosHandlers(desk),
    ...troopsHandlers(desk),
    ...scuffleHandlers(desk),
    ...tvHandlers(desk, tv, status),
  };
}
