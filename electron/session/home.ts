import type { Reply } from '#shared/api/requests';
import { isOnRecord } from '#shared/campaign/journal';
import type { HomeView } from '#shared/campaign/views';
import { isReferee } from '#shared/game/viewer';
import { planAtHome } from '../campaign/plan/next';
import { catchUp } from '../campaign/steps';
import { listCampaigns } from '../storage/campaigns';
import { campaignFile, campaignOf } from '../storage/layout';
import { problemOf } from '../storage/recovery/diagnosis';
import type { Settings } from '../storage/settings';
import type { Store } from '../storage/store';
import type { OpenCampaign } from './open-campaign';
import type { Recovery } from './recovery';
import type { Session } from './session';
import { journalOf, viewOf } from './views';

/** The home screen: what there is to open, and the files that need the referee's attention. */
export class Home {
  constructor(
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly recovery: Recovery,
    private readonly session: Session,
  ) {}

  async initialScreen(): Promise<Reply<'app.initialScreen'>> {
    const { session } = this;
    const { viewer } = session;
    if (!session.isPlaying) return { viewer, is: 'home', home: await this.show() };
    return session.isWithheld ? { viewer, is: 'withheld' } : { viewer, is: 'game', opened: await session.activate() };
  }

  /** Their labels name prepared games too, so only the referee is given them. */
  async restorePoints(owner: string | undefined): Promise<Reply<'points.list'>> {
    const list = await this.recovery.list(owner);
    return isReferee(this.session.viewer) ? list : { points: [], failure: null, folder: list.folder };
  }

  /** Closes the open game. */
  async show(): Promise<HomeView> {
    await this.session.saveIfDeleted();
    this.session.closeGame();
    return this.view();
  }

  /** What recovery has to say may name a prepared game, so it waits for the referee. */
  async view(): Promise<HomeView> {
    const { session, recovery } = this;
    const { campaign, viewer } = session;
    const { campaigns, games, diagnoses } = await this.#examineFolder(campaign);
    const unfinished = games.find((game) => isOnRecord(game) && !game.standing.result && !game.standing.isChecks);
    const wasSuspect = unfinished && recovery.suspectGames.has(unfinished.id);
    const latest = unfinished && (await session.readGame(unfinished.id).catch(() => null));
    if (latest === null && !wasSuspect) return this.view();
    session.markOpening();
    if (campaign && latest) catchUp(campaign.ledger, latest);
    return {
      campaigns: campaigns.map(({ id, name }) => ({ id, name })),
      campaign: campaign && journalOf(campaign, games, viewer),
      party: session.party,
      plan: campaign?.saved.plan ? planAtHome(this.store.games, campaign.saved.plan, campaign.ledger, viewer) : null,
      resume: campaign && latest ? viewOf(latest, campaign, viewer) : null,
      problems: isReferee(viewer) ? diagnoses.map(problemOf) : [],
      messages: isReferee(viewer) ? await recovery.takeMessages(campaign?.saved.id) : [],
    };
  }

  /** For a request that does something, and then leads to the home screen. */
  async after(work: unknown): Promise<HomeView> {
    await work;
    return this.show();
  }

  /** For an edit on the home screen. It closes no game, since the click that ended it may have opened one. */
  async edited(work: unknown): Promise<HomeView> {
    await work;
    return this.view();
  }

  /** Carries out one of the remedies that are on offer for a file. */
  async repair(file: string, remedy: string): Promise<HomeView> {
    const { session, recovery } = this;
    const { diagnoses: found, unreadable } = await this.#examineFolder(session.campaign);
    const diagnoses = [...found, ...(await recovery.examineAssets(session.campaign?.saved))];
    const game = unreadable.find(({ path }) => path === file);
    if (game) session.campaign?.keepEntriesOf(game.id);
    const diagnosis = diagnoses.find(({ fault }) => fault.path === file);
    await recovery.apply(diagnosis, remedy);
    const replaced = diagnosis?.replaces ?? file;
    const campaign = campaignOf(replaced);
    if (diagnosis && campaign !== undefined && replaced === campaignFile(campaign))
      await session.openCampaign(campaign);
    return this.show();
  }

  async #examineFolder(campaign: OpenCampaign | null) {
    const { store, recovery } = this;
    const { campaigns, faults } = await listCampaigns(store, campaign?.saved.id);
    const journal = campaign && (await campaign.listGames(recovery.suspectGames));
    if (journal?.remark) recovery.tell(journal.remark);
    const met = {
      settings: this.settings.fault,
      campaigns: faults,
      games: journal?.faults ?? [],
      listed: journal?.games ?? [],
    };
    return {
      campaigns,
      games: journal?.games ?? [],
      unreadable: met.games,
      diagnoses: await recovery.examine(met, campaign?.saved),
    };
  }
}
