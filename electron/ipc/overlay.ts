import type { OVERLAY_REQUESTS } from '#shared/api/overlay';
import type { Handlers } from '#shared/api/requests';
import type { Services } from '../services';

export const overlayHandlers = ({ director }: Services): Handlers<typeof OVERLAY_REQUESTS> => ({
  'overlay.ink': ({ ink }) => director.draw(ink),
  'overlay.share': ({ share }) => director.share(share),
  'overlay.hand': ({ hand }) => director.follow(hand),
});
