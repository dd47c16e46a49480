import { join } from 'node:path';
import type { GameHeading } from '#shared/campaign/model';
import type { GameView, HomeView, PartyView } from '#shared/campaign/views';
import type { Intent } from '#shared/game/intent';
import type { Replies } from '#shared/ipc';
import type { TableView } from '#shared/projector';
import { picture as pictureName } from '#shared/schemas';
import { lapseNotice } from '../rules/armies/carry-over';
import type { AnyPlayable } from '../rules/kinds';
import { blankCampaign, createCampaign, listCampaigns, type SavedCampaign } from '../saves/campaigns';
import { listGames, readGame, saveGame, type SavedGame } from '../saves/games';
import { newId, pictureFile } from '../saves/layout';
import { Settings } from '../saves/settings';
import type { Store } from '../saves/store';
import { OpenCampaign } from './open-campaign';

const FIRST_CAMPAIGN = 'My campaign';
const LEFT_BEHIND =
  'The crew has moved on since this scuffle ended, so changes here do not reach them. Reopen it from the home screen to play it on with the crew as they are now.';

function viewOf(game: SavedGame, campaign: OpenCampaign, earlier?: number): GameView {
  const [dropped] = game.playable.game.dropped;
  const cancelled = dropped ? `The step that was under way had to be cancelled. ${dropped.text}` : null;
  const notice = campaign.isLeftBehind(game) ? LEFT_BEHIND : (cancelled ?? lapseNotice(campaign.saved.armies, game));
  return {
    ...game.playable.play(earlier),
    id: game.id,
    title: game.heading.title,
    unseen: game.heading.unseen,
    campaign: campaign.saved.name,
    notice,
  };
}

const journalOf = ({ id, name, nextTime, notes, prepared }: SavedCampaign) => ({ id, name, nextTime, notes, prepared });

/** What the referee has open: one campaign, and at most one of its games. Every change is saved and presented. */
export class Desk {
  campaign: OpenCampaign | null = null;
  #game: SavedGame | null = null;

  private constructor(
    readonly store: Store,
    private readonly settings: Settings,
    readonly present: (view: TableView) => void,
  ) {}

  static async open(store: Store, present: (view: TableView) => void): Promise<Desk> {
    const desk = new Desk(store, await Settings.load(store), present);
    const { campaigns } = await listCampaigns(store);
    const last = campaigns.find(({ id }) => id === desk.settings.values.campaign) ?? campaigns[0];
    if (last) desk.campaign = await OpenCampaign.open(store, last);
    return desk;
  }

  get game(): SavedGame {
    return this.#open.game;
  }

  get playable(): AnyPlayable {
    return this.#open.game.playable;
  }

  get party(): PartyView {
    return this.campaign?.party ?? { ...blankCampaign('').party, canUndo: false };
  }

  get #open(): { game: SavedGame; campaign: OpenCampaign } {
    if (!this.#game || !this.campaign) throw new Error('No game is open.');
    return { game: this.#game, campaign: this.campaign };
  }

  /** The first thing of all to be kept makes a campaign for itself, so that nothing stands before play. */
  needCampaign(): OpenCampaign {
    return this.campaign ?? this.createCampaign(FIRST_CAMPAIGN);
  }

  locatePicture(picture: string): string | null {
    const known = this.campaign && pictureName.safeParse(picture).success ? this.campaign : null;
    return known && join(this.store.root, pictureFile(known.saved.id, picture));
  }

  /** Puts away the open game and lists what there is. */
  async home(): Promise<HomeView> {
    const { campaign } = this;
    this.#game = null;
    this.present({ kind: 'title', title: campaign?.saved.name ?? '' });
    const all = await listCampaigns(this.store);
    const { games, problems } = campaign ? await listGames(this.store, campaign.saved.id) : { games: [], problems: [] };
    const unfinished = games.find(({ standing, unseen }) => !standing.result && !standing.isChecks && !unseen);
    const latest = campaign && unfinished && (await readGame(this.store, campaign.saved.id, unfinished.id));
    return {
      campaigns: all.campaigns.map(({ id, name }) => ({ id, name })),
      campaign: campaign && { ...journalOf(campaign.saved), games },
      party: this.party,
      resume: campaign && latest?.ok ? viewOf(latest.value, campaign) : null,
      problems: [...(this.settings.problem ? [this.settings.problem] : []), ...all.problems, ...problems],
    };
  }

  createCampaign(name: string): OpenCampaign {
    return this.#turnTo(new OpenCampaign(this.store, createCampaign(this.store, name)));
  }

  async openCampaign(id: string): Promise<void> {
    const saved = (await listCampaigns(this.store)).campaigns.find((candidate) => candidate.id === id);
    if (!saved) throw new Error('That campaign is no longer in the data folder.');
    this.#turnTo(await OpenCampaign.open(this.store, saved));
  }

  /** Leaves no campaign open, as when the open one is put away. */
  closeCampaign(): void {
    this.campaign = null;
    this.#game = null;
    this.settings.change({ campaign: null });
  }

  startGame(
    title: string,
    playable: AnyPlayable,
    marks: Partial<Pick<GameHeading, 'unseen' | 'forkOf'>> = {},
  ): Promise<GameView> {
    const { id: campaign, party } = this.needCampaign().saved;
    const now = new Date().toISOString();
    const heading = {
      kind: playable.name,
      title,
      mission: party.mission,
      note: '',
      unseen: false,
      forkOf: null,
      ...marks,
      createdAt: now,
      playedAt: now,
    };
    const game = { campaign, id: newId(), heading, playable };
    saveGame(this.store, game);
    return this.#takeUp(game);
  }

  async openGame(id: string): Promise<GameView> {
    if (!this.campaign) throw new Error('No campaign is open.');
    const game = await readGame(this.store, this.campaign.saved.id, id);
    if (!game.ok) throw new Error(game.error);
    return this.#takeUp(game.value);
  }

  act(intent: Intent<unknown>): Replies['game.act'] {
    const { game, campaign } = this.#open;
    const verdict = game.playable.act(intent);
    if (verdict.refusals.length > 0) return { verdict, game: this.view() };
    game.heading = { ...game.heading, playedAt: new Date().toISOString() };
    saveGame(this.store, game);
    campaign.follow(game);
    return { verdict, game: this.show() };
  }

  view(earlier?: number): GameView {
    return viewOf(this.#open.game, this.#open.campaign, earlier);
  }

  async #takeUp(game: SavedGame): Promise<GameView> {
    this.#game = game;
    await this.#open.campaign.lend(game);
    return this.show();
  }

  /** Puts the open game on the TV as it stands. */
  show(): GameView {
    const { heading, playable } = this.#open.game;
    this.present(
      heading.unseen ? { kind: 'title', title: this.#open.campaign.saved.name } : playable.table(heading.title),
    );
    return this.view();
  }

  #turnTo(campaign: OpenCampaign): OpenCampaign {
    this.campaign = campaign;
    this.#game = null;
    this.settings.change({ campaign: campaign.saved.id });
    return campaign;
  }
}
