import type { Handlers } from '#shared/api/requests';
import type { Status } from '#shared/campaign/views';
import { ComputerPlayer } from '../games/battle/computer-in-session';
import type { PhonesOnDemand } from '../phones/on-demand';
import type { Services } from '../services';
import { archiveHandlers } from './archive';
import { armiesHandlers } from './armies';
import { battleHandlers } from './battle';
import { computerHandlers } from './computer';
import { finishingTyping } from './half-typed';
import { journalHandlers } from './journal';
import { labHandlers } from './lab';
import { mapsHandlers } from './maps';
import { overlayHandlers } from './overlay';
import { phonesHandlers } from './phones';
import { photosHandlers } from './photos';
import { planHandlers } from './plan';
import { printingHandlers } from './printing';
import { recoveryHandlers, type Reveal } from './recovery';
import { scenariosHandlers } from './scenarios';
import { scuffleHandlers } from './scuffle';
import { sessionHandlers } from './session';
import { troopsHandlers } from './troops';
import { tvHandlers, type TvControls } from './tv';

/** What the handlers need of the windows and the phones. */
interface Windows {
  tv: TvControls;
  status: () => Status;
  reveal: Reveal;
  phones: PhonesOnDemand;
}

const allHandlers = (services: Services, { tv, status, reveal, phones }: Windows): Handlers => ({
  ...archiveHandlers(services),
  ...armiesHandlers(services),
  ...battleHandlers(services),
  ...computerHandlers(new ComputerPlayer(services.session)),
  ...journalHandlers(services),
  ...labHandlers(services),
  ...mapsHandlers(services),
  ...overlayHandlers(services),
  ...phonesHandlers(phones),
  ...photosHandlers(services, tv),
  ...planHandlers(services),
  ...printingHandlers(services),
  ...recoveryHandlers(services, reveal),
  ...scenariosHandlers(services),
  ...scuffleHandlers(services),
  ...sessionHandlers(services, status),
  ...troopsHandlers(services),
  ...tvHandlers(services, tv, status),
});

export const handlersFor = (services: Services, windows: Windows): Handlers =>
  finishingTyping(allHandlers(services, windows), services);
