import type { SESSION_REQUESTS } from '#shared/api/session';
import type { Handlers } from '#shared/api/requests';
import type { Status } from '#shared/campaign/views';
import { renameCampaign } from '../campaign/amendments';
import type { Services } from '../services';

export const sessionHandlers = (
  { session, home, settings }: Services,
  status: () => Status,
): Handlers<typeof SESSION_REQUESTS> => ({
  status,
  'app.initialScreen': () => home.initialScreen(),
  'app.typing': ({ held }) =>
    settings.change({ typing: held ? { ...held, campaign: session.campaign?.saved.id ?? null } : undefined }),
  'app.view-as': ({ viewer }) => void (session.viewer = viewer),
  home: () => home.show(),
  'home.view': () => home.view(),
  'campaign.create': ({ name }) => home.after(session.createCampaign(name)),
  'campaign.open': ({ id }) => home.after(session.openCampaign(id)),
  'campaign.rename': ({ name }) => home.after(renameCampaign(session, name)),
  'game.open': ({ id }) => session.openGame(id),
  'game.view': () => (session.isWithheld ? null : session.view()),
  'game.act': ({ intent }, actor) => session.act(intent, actor),
  'game.typing': ({ id, command }) => session.keepTyping(id, command),
  'game.log': ({ upTo }) => session.loaded.log(session.viewer, upTo),
});
