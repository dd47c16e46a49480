import type { Handlers } from '#shared/ipc';
import { isInk } from '#shared/overlay';
import type { OverlayReplies } from '#shared/requests/overlay';
import type { Desk } from '../desk/desk';
import type { Presenter } from '../presenter/presenter';
import { sharedOf } from '../rules/battle/views/shared';

export function overlayHandlers(desk: Desk, presenter: Presenter): Pick<Handlers, keyof OverlayReplies> {
  return {
    'overlay.ink'({ ink }) {
      presenter.overlay([...presenter.marks.filter((mark) => !isInk(mark)), ...ink]);
      return null;
    },
    'overlay.share'({ shares }) {
      const playable = desk.isPlaying && presenter.view.kind === 'battle' ? desk.playable : null;
      const shared = playable?.name === 'battle' ? shares.flatMap((share) => sharedOf(playable.game, share) ?? []) : [];
      presenter.overlay([...shared, ...presenter.marks.filter(isInk)]);
      return null;
    },
  };
}
