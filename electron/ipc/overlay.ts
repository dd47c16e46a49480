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
      const game = presenter.view.kind === 'battle' ? desk.battle : null;
      const shared = game ? shares.flatMap((share) => sharedOf(game, share) ?? []) : [];
      presenter.overlay([...shared, ...presenter.marks.filter(isInk)]);
      return null;
    },
  };
}
