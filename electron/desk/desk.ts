import type { GameView, HomeView } from '#shared/campaign/views';
import type { Intent } from '#shared/game/intent';
import type { Replies } from '#shared/ipc';
import type { TableView } from '#shared/projector';
import type { AnyPlayable } from '../rules/kinds';
import { createCampaign, listCampaigns, saveCampaign, type SavedCampaign } from '../saves/campaigns';
import { listGames, readGame, saveGame, type SavedGame } from '../saves/games';
import { newId } from '../saves/layout';
import { Settings } from '../saves/settings';
import type { Store } from '../saves/store';

const FIRST_CAMPAIGN = 'My campaign';

function viewOf({ id, heading, playable }: SavedGame, campaign: SavedCampaign, earlier?: number): GameView {
  const [dropped] = playable.game.dropped;
  const notice = dropped ? `The step that was under way had to be cancelled. ${dropped.text}` : null;
  return { ...playable.play(earlier), id, title: heading.title, campaign: campaign.name, notice };
}

/** What the referee has open: one campaign, and at most one of its games. Every change is saved and presented. */
export class Desk {
  #campaign: SavedCampaign | null = null;
  #game: SavedGame | null = null;

  private constructor(
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly present: (view: TableView) => void,
  ) {}

  static async open(store: Store, present: (view: TableView) => void): Promise<Desk> {
    const desk = new Desk(store, await Settings.load(store), present);
    const { campaigns } = await listCampaigns(store);
    desk.#campaign = campaigns.find(({ id }) => id === desk.settings.values.campaign) ?? campaigns[0] ?? null;
    return desk;
  }

  get playable(): AnyPlayable {
    return this.#open.game.playable;
  }

  get #open(): { game: SavedGame; campaign: SavedCampaign } {
    if (!this.#game || !this.#campaign) throw new Error('No game is open.');
    return { game: this.#game, campaign: this.#campaign };
  }

  /** Puts away the open game and lists what there is. */
  async home(): Promise<HomeView> {
    const campaign = this.#campaign;
    this.#game = null;
    this.present({ kind: 'title', title: campaign?.name ?? '' });
    const all = await listCampaigns(this.store);
    const { games, problems } = campaign ? await listGames(this.store, campaign.id) : { games: [], problems: [] };
    const unfinished = games.find(({ standing }) => !standing.result);
    const latest = campaign && unfinished && (await readGame(this.store, campaign.id, unfinished.id));
    return {
      campaigns: all.campaigns.map(({ id, name }) => ({ id, name })),
      campaign: campaign && { id: campaign.id, name: campaign.name, games },
      resume: campaign && latest?.ok ? viewOf(latest.value, campaign) : null,
      problems: [...(this.settings.problem ? [this.settings.problem] : []), ...all.problems, ...problems],
    };
  }

  createCampaign(name: string): SavedCampaign {
    return this.#turnTo(createCampaign(this.store, name));
  }

  async openCampaign(id: string): Promise<void> {
    const campaign = (await listCampaigns(this.store)).campaigns.find((candidate) => candidate.id === id);
    if (!campaign) throw new Error('That campaign is no longer in the data folder.');
    this.#turnTo(campaign);
  }

  renameCampaign(name: string): void {
    if (!this.#campaign) throw new Error('No campaign is open.');
    this.#campaign = { ...this.#campaign, name };
    saveCampaign(this.store, this.#campaign);
  }

  /** The first game of all makes a campaign for itself, so that nothing stands before play. */
  startGame(title: string, playable: AnyPlayable): GameView {
    const campaign = this.#campaign ?? this.createCampaign(FIRST_CAMPAIGN);
    const now = new Date().toISOString();
    const heading = { kind: playable.name, title, createdAt: now, playedAt: now };
    this.#game = { campaign: campaign.id, id: newId(), heading, playable };
    saveGame(this.store, this.#game);
    return this.#show();
  }

  async openGame(id: string): Promise<GameView> {
    if (!this.#campaign) throw new Error('No campaign is open.');
    const game = await readGame(this.store, this.#campaign.id, id);
    if (!game.ok) throw new Error(game.error);
    this.#game = game.value;
    return this.#show();
  }

  act(intent: Intent<unknown>): Replies['game.act'] {
    const { game } = this.#open;
    const verdict = game.playable.act(intent);
    if (verdict.refusals.length > 0) return { verdict, game: this.view() };
    game.heading = { ...game.heading, playedAt: new Date().toISOString() };
    saveGame(this.store, game);
    return { verdict, game: this.#show() };
  }

  view(earlier?: number): GameView {
    return viewOf(this.#open.game, this.#open.campaign, earlier);
  }

  #show(): GameView {
    const { heading, playable } = this.#open.game;
    this.present(playable.table(heading.title));
    return this.view();
  }

  #turnTo(campaign: SavedCampaign): SavedCampaign {
    this.#campaign = campaign;
    this.#game = null;
    this.settings.change({ campaign: campaign.id });
    return campaign;
  }
}
