import type { Reply } from '#shared/api/requests';
import { isOnRecord } from '#shared/campaign/journal';
import type { Campaign, GameMetadata, GameSummary } from '#shared/campaign/model';
import type { GameView, PartyView } from '#shared/campaign/views';
import { REFEREE, type Actor } from '#shared/game/actor';
import type { Intent } from '#shared/game/intent';
import { AS_REFEREE, type Viewer } from '#shared/game/viewer';
import { isSame } from '#shared/same';
import { Ledger } from '../campaign/ledger';
import { campaignMapOf } from '../campaign/plan/next';
import { catchUp } from '../campaign/steps';
import type { LoadedGame } from '../games/loaded-game';
import { bringPictures } from '../library/pictures';
import type { TvSource } from '../presenter/director';
import { blankCampaign, createCampaign, listCampaigns, type SavedCampaign } from '../storage/campaigns';
import { readGame, saveGame, type SavedGame } from '../storage/games';
import { campaignFile, gameFile, newId } from '../storage/layout';
import type { Settings } from '../storage/settings';
import type { Store } from '../storage/store';
import { carryOut } from './carry-out';
import { newMetadata, withChanges } from './metadata';
import { OpenCampaign } from './open-campaign';
import type { Recovery } from './recovery';
import { finishedTyping, withoutTyping } from './typing';
import { isWithheldFrom, viewOf } from './views';

const FIRST_CAMPAIGN = 'My campaign';

interface OpenGame {
  game: SavedGame;
  /** False while it is open only to be looked at. */
  isInPlay: boolean;
  /** The step that the TV is replaying. */
  replayed?: number;
}

/** What the referee has open: one campaign, and at most one of its games. Nothing else writes to either. */
export class Session implements TvSource {
  /** Who the console's views are made for: the public, while a player is leaning over. */
  viewer: Viewer = AS_REFEREE;
  /** How many times a game has been put into play. */
  gamesOpened = 0;
  /** How many intents have been carried out, and what the latest did. */
  acted: { count: number; did?: Intent<unknown>['do'] } = { count: 0 };
  /** Hears of every change that the players may see. `did` is what was done to the game, if anything was. */
  onChange: (did?: Intent<unknown>['do']) => void = () => undefined;
  /** Hears of every change to the campaign's own file. */
  onCampaignChange: () => void = () => undefined;
  #campaign: OpenCampaign | null = null;
  #open: OpenGame | null = null;
  /** Set when a campaign is read from the disk. Its restore point waits until its home screen is ready. */
  #isOpeningUnmarked = true;

  private constructor(
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly recovery: Recovery,
  ) {
    store.outside.openFiles = () => [
      ...(this.campaign ? [campaignFile(this.campaign.saved.id)] : []),
      ...(this.#open ? [gameFile(this.#open.game.campaign, this.#open.game.id)] : []),
    ];
  }

  /** Opens the campaign that was open last. */
  static async open(store: Store, settings: Settings, recovery: Recovery): Promise<Session> {
    const session = new Session(store, settings, recovery);
    const { campaigns } = await listCampaigns(store);
    const last = campaigns.find(({ id }) => id === settings.values.campaign) ?? campaigns.find((one) => !one.archived);
    if (last) session.campaign = await OpenCampaign.open(store, last);
    return session;
  }

  get campaign(): OpenCampaign | null {
    return this.#campaign;
  }

  private set campaign(campaign: OpenCampaign | null) {
    this.#campaign = campaign;
    if (campaign) campaign.onUpdate = () => this.onCampaignChange();
  }

  get campaignMap(): TvSource['campaignMap'] {
    const plan = this.campaign?.saved.plan;
    return plan ? campaignMapOf(this.campaignName, plan, this.ledger) : null;
  }

  get campaignName(): string {
    return this.campaign?.saved.name ?? '';
  }

  get party(): PartyView {
    return this.campaign?.party ?? { ...this.ledger.party, history: [], labels: { undo: null, redo: null } };
  }

  /** With no campaign, it is empty. */
  get ledger(): Ledger {
    return this.campaign?.ledger ?? new Ledger(blankCampaign(''), []);
  }

  get isPlaying(): boolean {
    return this.#open !== null;
  }

  /** Whether a game is open that the console's viewer may know nothing of. */
  get isWithheld(): boolean {
    return this.#open !== null && isWithheldFrom(this.viewer, this.#open.game);
  }

  /** The open game. Throws if there is none. */
  get game(): Readonly<SavedGame> {
    return this.#needGame().game;
  }

  get loaded(): LoadedGame {
    return this.game.loaded;
  }

  get inPlay(): TvSource['inPlay'] {
    const open = this.#open;
    return open?.isInPlay && !open.game.metadata.unseen ? { game: open.game, replayed: open.replayed } : null;
  }

  /** Creates a campaign on first use, so that play needs no set-up. */
  needCampaign(): OpenCampaign {
    return this.campaign ?? this.createCampaign(FIRST_CAMPAIGN);
  }

  createCampaign(name: string): OpenCampaign {
    return this.#switchTo(new OpenCampaign(this.store, createCampaign(this.store, name)));
  }

  async openCampaign(id: string): Promise<OpenCampaign> {
    this.store.outside.forget(campaignFile(id));
    const saved = await this.#findCampaign(id);
    if (!saved) throw new Error('That campaign is no longer in the data folder.');
    this.#isOpeningUnmarked = true;
    return this.#switchTo(await OpenCampaign.open(this.store, saved));
  }

  /** Makes the restore point for opening the campaign, once. */
  markOpening(): void {
    if (this.#isOpeningUnmarked) void this.makeRestorePoint('The campaign was opened');
    this.#isOpeningUnmarked = false;
  }

  closeCampaign(): void {
    this.#switchTo(null);
  }

  editCampaign(change: (campaign: Campaign) => Partial<Campaign>): OpenCampaign {
    const campaign = this.needCampaign();
    campaign.update(change(campaign.saved));
    return campaign;
  }

  /**
   * Keeps the open campaign, if there is one, as it is at this call. There is no need to wait for it before changing
   * things through the store, and it never rejects.
   */
  async makeRestorePoint(label: string): Promise<void> {
    if (this.campaign) await this.recovery.mark(this.campaign.saved.id, label);
  }

  async restore(point: number): Promise<void> {
    const { id } = this.needCampaign().saved;
    await this.store.flush();
    const { status } = this.store;
    if (status.is === 'failed') throw new Error(`Nothing can be restored while play is not saved: ${status.reason}.`);
    try {
      await this.recovery.restore(id, point);
    } finally {
      // Whatever happened, the disk is now the truth, and nothing held here may be saved over it.
      this.#open = this.campaign = null;
      const saved = await this.#findCampaign(id);
      if (saved) this.campaign = await OpenCampaign.open(this.store, saved);
    }
  }

  /** The open campaign's games, last played first. */
  async games(): Promise<GameSummary[]> {
    return this.campaign ? (await this.campaign.listGames()).games : [];
  }

  /** Throws if it cannot be read. It does not become the open game. */
  async readGame(id: string): Promise<SavedGame> {
    if (!this.campaign) throw new Error('No campaign is open.');
    const game = await readGame(this.store, this.campaign.saved.id, id);
    if (game.ok) return game.value;
    this.recovery.suspectGames.add(id);
    throw new Error(game.error);
  }

  async lastFinished(): Promise<SavedGame | null> {
    const latest = (await this.games()).find((game) => isOnRecord(game) && game.standing.result);
    return latest ? this.readGame(latest.id).catch(() => null) : null;
  }

  startGame(
    title: string,
    loaded: LoadedGame,
    marks: Partial<Pick<GameMetadata, 'unseen' | 'forkOf' | 'discarded' | 'preparedSteps' | 'place' | 'recipe'>> = {},
  ): Promise<GameView> {
    const game = this.#newGame(title, loaded, marks);
    catchUp(this.ledger, game);
    this.#save(game);
    bringPictures(this.store, game.campaign, loaded.game.state);
    void this.makeRestorePoint(`“${title}” began`);
    return this.activate(game);
  }

  /** Opens a new game that gets a file only once something is done in it. */
  draftGame(title: string, loaded: LoadedGame): Promise<GameView> {
    return this.activate(this.#newGame(title, loaded, {}));
  }

  async openGame(id: string): Promise<GameView> {
    const game = await this.readGame(id).catch((error: unknown) => {
      if (this.#open) this.#open.isInPlay = false;
      this.onChange();
      throw error;
    });
    bringPictures(this.store, game.campaign, game.loaded.game.state);
    this.needCampaign().track(game);
    return this.activate(game);
  }

  /** Opens a game without putting it on the TV or catching it up with the campaign. */
  async openToLook(id: string): Promise<GameView> {
    this.#open = { game: await this.readGame(id), isInPlay: false };
    return { ...this.view(), notice: null };
  }

  /** Puts a game into play, and on the TV as it stands. */
  activate(game = this.game): Promise<GameView> {
    this.#open = { game, isInPlay: true };
    this.gamesOpened++;
    catchUp(this.ledger, game);
    const typed = finishedTyping(game.loaded, game.metadata);
    if (typed) this.act(typed.intent);
    return Promise.resolve(this.#changed());
  }

  /** Saves a half-typed note with the open game, if that is still the one. Neither the log nor the TV hears of it. */
  keepTyping(id: string, command: unknown): void {
    const game = this.#open?.game;
    if (!game) return;
    const typing = command === null ? undefined : game.loaded.kind.schemas.command.parse(command);
    if (game.id !== id) return;
    if (isSame(typing, game.metadata.typing)) return;
    game.metadata = { ...withoutTyping(game.metadata), ...(typing !== undefined && { typing }) };
    this.#save(game);
  }

  /** If something else has deleted the open game's file, the game that is held here is all that is left of it. */
  async saveIfDeleted(): Promise<void> {
    const game = this.#open?.game;
    if (!game || !(await this.store.outside.hasVanished(gameFile(game.campaign, game.id)))) return;
    saveGame(this.store, game);
    await this.store.flush();
  }

  closeGame(): void {
    this.#open = null;
    this.onChange();
  }

  act(intent: Intent<unknown>, actor: Actor = REFEREE): Reply<'game.act'> {
    const { game } = this.#needGame();
    const verdict = carryOut(game, intent, actor, {
      campaign: this.needCampaign(),
      viewer: this.viewer,
      save: () => {
        this.#save(game);
        bringPictures(this.store, game.campaign, intent);
      },
      makeRestorePoint: (label) => void this.makeRestorePoint(label),
    });
    if (verdict.refusals.length > 0) return { verdict, game: this.view() };
    this.#open = { game, isInPlay: true };
    this.acted = { count: this.acted.count + 1, did: intent.do };
    return { verdict, game: this.#changed(intent.do) };
  }

  /** `loaded` takes the place of all its play. */
  editOpenGame(changes: Partial<GameMetadata>, loaded = this.loaded): GameView {
    const { game } = this.#needGame();
    game.loaded = loaded;
    game.metadata = withChanges(game.metadata, changes);
    this.#save(game);
    return this.#changed();
  }

  async editGame(id: string, changes: Partial<GameMetadata>): Promise<void> {
    if (id === this.#open?.game.id) {
      this.editOpenGame(changes);
      return;
    }
    const game = await this.readGame(id);
    this.#save({ ...game, metadata: withChanges(game.metadata, changes) });
  }

  /** Has the TV show the open game as it was at a step. */
  replayOnTv(step: number): void {
    this.#open = { game: this.game, isInPlay: true, replayed: step };
    this.onChange();
  }

  view(step?: number): GameView {
    return viewOf(this.game, this.needCampaign(), this.viewer, step);
  }

  async #findCampaign(id: string): Promise<SavedCampaign | undefined> {
    return (await listCampaigns(this.store)).campaigns.find((candidate) => candidate.id === id);
  }

  #newGame(title: string, loaded: LoadedGame, marks: Partial<GameMetadata>): SavedGame {
    const { saved, ledger } = this.needCampaign();
    const metadata = newMetadata(ledger, { kind: loaded.kind.name, title, ...marks });
    return { campaign: saved.id, id: newId(), metadata, loaded };
  }

  #save(game: SavedGame): void {
    saveGame(this.store, game);
    this.needCampaign().track(game);
  }

  #needGame(): OpenGame {
    if (!this.#open) throw new Error('No game is open.');
    return this.#open;
  }

  #changed(did?: Intent<unknown>['do']): GameView {
    this.onChange(did);
    return this.view();
  }

  #switchTo<Next extends OpenCampaign | null>(campaign: Next): Next {
    this.campaign = campaign;
    this.#open = null;
    this.settings.change({ campaign: campaign?.saved.id ?? null });
    return campaign;
  }
}
