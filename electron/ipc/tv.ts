import type { TV_REQUESTS } from '#shared/api/tv';
import type { Handlers } from '#shared/api/requests';
import type { Status } from '#shared/campaign/views';
import type { Showable, TvState } from '#shared/tv/state';
import type { Extent } from '#shared/tv/true-scale';
import { forgetHandout, keepHandout } from '../campaign/handouts';
import { labelsIn } from '../campaign/histories';
import type { Presenter } from '../presenter/presenter';
import type { Services } from '../services';
import type { Locate } from '../windows/pictures';

export interface TvControls {
  presenter: Presenter;
  projector: { toggle: () => void; choose: (display: number) => void; refreshPreview: () => void; size: Extent | null };
  /** Finds the pictures that the TV shows, and no others. */
  locate: Locate;
  state: () => TvState;
}

/** A handler that does its work, and then answers with `reply`. */
const answering =
  <Reply>(reply: () => Reply) =>
  <Asked>(work: (request: Asked) => unknown) =>
  async (request: Asked): Promise<Awaited<Reply>> => {
    await work(request);
    return await reply();
  };

export function tvHandlers(
  { session, director }: Services,
  tv: TvControls,
  status: () => Status,
): Handlers<typeof TV_REQUESTS> {
  const offers = async (): Promise<Showable> => ({
    ...(await director.offers()),
    handouts: session.campaign?.saved.handouts ?? [],
    handoutLabels: labelsIn(session.campaign?.saved, 'handouts'),
  });
  const keep = (handout: Showable['handouts'][number]) => keepHandout(session.needCampaign(), handout);
  const [withState, withOffers] = [answering(tv.state), answering(offers)];
  return {
    'tv.toggle': answering(status)(() => tv.projector.toggle()),
    'tv.state': withState(() => tv.projector.refreshPreview()),
    'tv.choose': withState(({ display }) => tv.projector.choose(display)),
    'tv.freeze': withState(({ on }) => tv.presenter.freeze(on, session.campaign?.saved.id)),
    'tv.black-out': withState(({ on }) => tv.presenter.blackOut(on)),
    'tv.private-hand': withState(({ on }) => tv.presenter.keepHandPrivate(on)),
    'tv.take-turns': withState(({ on }) => director.takeTurns(on)),
    'tv.curtain': withState(({ liftFor }) => director.liftCurtain(liftFor)),
    'tv.prefer': withState((preferences) => {
      const { inches } = tv.presenter.state.preferences;
      tv.presenter.prefer(preferences);
      if (preferences.inches !== inches && session.isPlaying) director.refresh();
    }),
    'tv.lay-flat': withState((flat) => tv.presenter.layFlat(flat)),
    'tv.skip': () => tv.presenter.skip(),
    'tv.follow': ({ box }) => tv.presenter.follow(box),
    'tv.teach': ({ lesson }) => tv.presenter.teach(lesson),
    'tv.offers': offers,
    'tv.show': withState((chosen) => {
      if (chosen.kind === 'handout') keep(chosen);
      return director.show(chosen);
    }),
    'tv.keep-handout': withOffers(keep),
    'tv.forget-handout': withOffers(({ picture }) => forgetHandout(session.needCampaign(), picture)),
    'tv.travel-handouts': withOffers(({ direction }) => session.campaign?.travel('handouts', direction)),
  };
}
