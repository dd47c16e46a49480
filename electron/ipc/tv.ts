import { isOnRecord } from '#shared/campaign/journal';
import type { Status } from '#shared/campaign/views';
import type { Handlers, Request } from '#shared/ipc';
import type { Interlude, ResultView } from '#shared/projector';
import type { TvReplies } from '#shared/requests/tv';
import type { Offers, TvState } from '#shared/tv/state';
import { MOST_HANDOUTS } from '#shared/tv/terms';
import type { Desk } from '../desk/desk';
import { tableOf } from '../desk/views';
import { resultOf, scuffleBriefing } from '../presenter/offers';
import type { Presenter } from '../presenter/presenter';
import { listGames, readGame } from '../saves/games';

export interface TvControls {
  presenter: Presenter;
  projector: { toggle: () => void; choose: (display: number) => void; refreshPreview: () => void };
  state: () => TvState;
}

/** The result of the game on the TV, or else of the campaign's latest finished game. */
async function latestResult({ store, campaign }: Desk, presenter: Presenter): Promise<ResultView | null> {
  const present = resultOf(presenter.view);
  if (present || !campaign) return present;
  const { games } = await listGames(store, campaign.saved.id);
  const latest = games.find((game) => isOnRecord(game) && game.standing.result);
  const game = latest && (await readGame(store, campaign.saved.id, latest.id));
  return game?.ok ? resultOf(tableOf(game.value)) : null;
}

function briefingOf({ battle }: Desk, { view }: Presenter): Offers['briefing'] {
  if (view.kind === 'battle' && battle) return { title: view.title, text: battle.state.scenario.briefing };
  return { title: view.title, text: view.kind === 'scuffle' ? scuffleBriefing(view) : '' };
}

export function tvHandlers(desk: Desk, tv: TvControls, status: () => Status): Pick<Handlers, keyof TvReplies> {
  const handouts = (): Offers['handouts'] => desk.campaign?.saved.handouts ?? [];
  const handoutsBut = (picture: string): Offers['handouts'] => handouts().filter((each) => each.picture !== picture);
  const offers = async (): Promise<Offers> => ({
    briefing: briefingOf(desk, tv.presenter),
    result: (await latestResult(desk, tv.presenter))?.title ?? null,
    handouts: handouts(),
  });

  function keepHandout(picture: string, name: string): void {
    if (handouts().some((each) => each.picture === picture)) return;
    if (handouts().length >= MOST_HANDOUTS) {
      throw new Error(`A campaign keeps at most ${MOST_HANDOUTS} handouts. Remove one first.`);
    }
    desk.needCampaign().update({ handouts: [{ picture, name }, ...handouts()] });
  }

  async function interludeFor(request: Request<'tv.show'>): Promise<Interlude | null> {
    switch (request.kind) {
      case 'game':
        return null;
      case 'title':
        return desk.titleCard;
      case 'ruler':
        return { kind: 'ruler' };
      case 'briefing':
        return request;
      case 'handout':
        keepHandout(request.picture, request.name);
        return { kind: 'handout', picture: request.picture };
      case 'result': {
        const result = await latestResult(desk, tv.presenter);
        if (!result) throw new Error('No game of this campaign has a result yet.');
        return result;
      }
    }
  }

  const control =
    <Asked>(work: (request: Asked) => void) =>
    (request: Asked): TvState => {
      work(request);
      return tv.state();
    };

  return {
    'tv.toggle'() {
      tv.projector.toggle();
      return status();
    },
    'tv.state': control(() => tv.projector.refreshPreview()),
    'tv.choose': control(({ display }) => tv.projector.choose(display)),
    'tv.freeze': control(({ on }) => tv.presenter.freeze(on, desk.campaign?.saved.id)),
    'tv.black-out': control(({ on }) => tv.presenter.blackOut(on)),
    'tv.prefer': control((preferences) => tv.presenter.prefer(preferences)),
    'tv.lay-flat': control((flat) => tv.presenter.layFlat(flat)),
    'tv.skip'() {
      tv.presenter.skip();
      return null;
    },
    'tv.follow'({ box }) {
      tv.presenter.follow(box);
      return null;
    },
    'tv.offers': offers,
    async 'tv.show'(request) {
      tv.presenter.interrupt(await interludeFor(request));
      return tv.state();
    },
    'tv.keep-handout'({ picture, name }) {
      keepHandout(picture, name);
      return offers();
    },
    'tv.forget-handout'({ picture }) {
      desk.campaign?.update({ handouts: handoutsBut(picture) });
      return offers();
    },
  };
}
