import { isOnRecord } from '#shared/campaign/journal';
import type { GameHeading } from '#shared/campaign/model';
import type { GameView, HomeView, PartyView } from '#shared/campaign/views';
import { isSecretChoice } from '#shared/game/asks';
import type { Intent } from '#shared/game/intent';
import type { Proxy } from '#shared/game/record';
import type { Replies } from '#shared/ipc';
import type { TableView } from '#shared/projector';
import { count } from '#shared/words';
import type { BattleGame } from '../rules/battle/views/history';
import type { AnyPlayable } from '../rules/kinds';
import { blankCampaign, createCampaign, listCampaigns } from '../saves/campaigns';
import { reasonFor } from '../saves/durable-file';
import { listGames, readGame, saveGame, type SavedGame } from '../saves/games';
import { campaignFile, campaignOf, newId } from '../saves/layout';
import { bringPictures, findPicture } from '../saves/library/pictures';
import { problemOf } from '../saves/recovery/finding';
import { Settings } from '../saves/settings';
import type { Store } from '../saves/store';
import { abandonsPlay } from './abandoned';
import { actAcrossComputer } from './across-computer';
import { OpenCampaign } from './open-campaign';
import { newHeading, playedNow } from './heading';
import { Safekeeping } from './safekeeping';
import { journalOf, tableOf, viewOf } from './views';

const FIRST_CAMPAIGN = 'My campaign';

/** What the referee has open: one campaign, and at most one of its games. Every change is saved and presented. */
export class Desk {
  campaign: OpenCampaign | null = null;
  /** How many times a game has been put into play. */
  sittings = 0;
  #game: SavedGame | null = null;
  /** The restore point for opening the campaign waits until its home screen is ready. */
  #justOpened = true;
  /** Games that would not open although their files look unchanged, as when the disk itself decays. */
  readonly #suspect = new Set<string>();
  /** What the TV was last given of a game in play, and at which step. */
  #shown: { playable: AnyPlayable; step: number; view: TableView } | null = null;

  private constructor(
    readonly store: Store,
    readonly settings: Settings,
    readonly present: (view: TableView) => void,
    readonly safekeeping: Safekeeping,
  ) {}

  /** `onError` hears of failures in the background, which no request is there to report. */
  static async open(
    store: Store,
    present: (view: TableView) => void,
    onError: (error: unknown) => void = () => undefined,
  ): Promise<Desk> {
    const desk = new Desk(store, await Settings.load(store), present, new Safekeeping(store, onError));
    if (desk.settings.mended !== null) desk.safekeeping.tell(desk.settings.mended);
    const { campaigns } = await listCampaigns(store);
    const last =
      campaigns.find(({ id }) => id === desk.settings.values.campaign) ?? campaigns.find(({ archived }) => !archived);
    if (last) desk.campaign = await OpenCampaign.open(store, last);
    return desk;
  }

  get game(): SavedGame {
    return this.#open.game;
  }

  get isPlaying(): boolean {
    return this.#game !== null;
  }

  get playable(): AnyPlayable {
    return this.#open.game.playable;
  }

  /** The open game, if it is a battle. */
  get battle(): BattleGame | null {
    const playable = this.#game?.playable;
    return playable?.name === 'battle' ? playable.game : null;
  }

  needBattle(): BattleGame {
    if (!this.battle) throw new Error('No battle is open.');
    return this.battle;
  }

  get party(): PartyView {
    return this.campaign?.party ?? { ...blankCampaign('').party, canUndo: false };
  }

  get titleCard(): Extract<TableView, { kind: 'title' }> {
    return { kind: 'title', title: this.campaign?.saved.name ?? '' };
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
    return findPicture(this.store, this.campaign?.saved.id, picture);
  }

  /** Puts away the open game and lists what there is. */
  async home(): Promise<HomeView> {
    const { campaign } = this;
    this.#game = null;
    this.present(this.titleCard);
    const { campaigns, games, findings } = await this.#lookAround();
    const unfinished = games.find((game) => isOnRecord(game) && !game.standing.result && !game.standing.isChecks);
    const latest = campaign && unfinished && (await readGame(this.store, campaign.saved.id, unfinished.id));
    if (unfinished && latest?.ok === false && !this.#suspect.has(unfinished.id)) {
      this.#suspect.add(unfinished.id);
      return this.home();
    }
    if (this.#justOpened) void this.makeRestorePoint('The campaign was opened');
    this.#justOpened = false;
    return {
      campaigns: campaigns.map(({ id, name }) => ({ id, name })),
      campaign: campaign && { ...journalOf(campaign.saved), games },
      party: this.party,
      resume: campaign && latest?.ok ? viewOf(latest.value, campaign) : null,
      problems: findings.map(problemOf),
      reports: this.safekeeping.takeReports(),
    };
  }

  /**
   * Keeps the open campaign, if there is one, as it is at this call. There is no need to wait for it before changing
   * things through the store, and it never rejects.
   */
  async makeRestorePoint(label: string): Promise<void> {
    if (this.campaign) await this.safekeeping.mark(this.campaign.saved.id, label);
  }

  async restore(point: number): Promise<void> {
    const { store, safekeeping } = this;
    const { id } = this.needCampaign().saved;
    await store.flush();
    if (store.status.is === 'failed') {
      throw new Error(`Nothing can be restored while play is not saved: ${store.status.reason}.`);
    }
    try {
      const { label, undo, lost } = await safekeeping.pointsOf(id).restore(point);
      const except =
        lost.length > 0 ? ` ${count(lost.length, 'file')} had no good copy there, and did not change.` : '';
      safekeeping.tell(`The campaign is back at a restore point: ${label}.${except}`, undo);
    } catch (cause) {
      throw new Error(`The campaign could not be restored: ${reasonFor(cause).replace(/\.$/, '')}.`, { cause });
    } finally {
      // Whatever happened, the disk is now the truth, and nothing held here may be saved over it.
      this.#game = null;
      this.campaign = null;
      const saved = (await listCampaigns(store)).campaigns.find((candidate) => candidate.id === id);
      if (saved) this.campaign = await OpenCampaign.open(store, saved);
    }
  }

  /** Carries out one of the remedies that the home screen offers for a file. */
  async mend(file: string, remedy: string): Promise<void> {
    const { safekeeping } = this;
    const findings = [
      ...(await this.#lookAround()).findings,
      ...(await safekeeping.examineKeepsakes(this.campaign?.saved)),
    ];
    const finding = findings.find(({ fault }) => fault.path === file);
    await safekeeping.apply(finding, remedy);
    const campaign = campaignOf(file);
    if (finding && campaign !== undefined && file === campaignFile(campaign)) await this.openCampaign(campaign);
  }

  async #lookAround() {
    const open = this.campaign?.saved;
    const { campaigns, faults } = await listCampaigns(this.store);
    const journal = open && (await listGames(this.store, open.id, this.#suspect));
    if (journal?.remark) this.safekeeping.tell(journal.remark);
    const met = { settings: this.settings.fault, campaigns: faults, games: journal?.faults ?? [] };
    return { campaigns, games: journal?.games ?? [], findings: await this.safekeeping.examine(met, open) };
  }

  createCampaign(name: string): OpenCampaign {
    return this.#turnTo(new OpenCampaign(this.store, createCampaign(this.store, name)));
  }

  async openCampaign(id: string): Promise<void> {
    const saved = (await listCampaigns(this.store)).campaigns.find((candidate) => candidate.id === id);
    if (!saved) throw new Error('That campaign is no longer in the data folder.');
    this.#turnTo(await OpenCampaign.open(this.store, saved));
    this.#justOpened = true;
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
    const heading = newHeading({ kind: playable.name, title, mission: party.mission, ...marks });
    const game = { campaign, id: newId(), heading, playable };
    saveGame(this.store, game);
    bringPictures(this.store, campaign, playable.game.state);
    void this.makeRestorePoint(`“${title}” began`);
    return this.takeUp(game);
  }

  async openGame(id: string, { onlyToLook = false } = {}): Promise<GameView> {
    if (!this.campaign) throw new Error('No campaign is open.');
    const game = await readGame(this.store, this.campaign.saved.id, id);
    if (!game.ok) {
      this.#suspect.add(id);
      throw new Error(game.error);
    }
    if (onlyToLook) {
      this.#game = game.value;
      return { ...this.view(), notice: null };
    }
    bringPictures(this.store, game.value.campaign, game.value.playable.game.state);
    // A scuffle that catches up with its crew takes a step, which drops whatever had been undone.
    const { entries, cursor } = game.value.playable.game.record;
    if (abandonsPlay(entries.slice(cursor), []))
      void this.makeRestorePoint(`“${game.value.heading.title}” was reopened`);
    return this.takeUp(game.value);
  }

  act(intent: Intent<unknown>, proxy?: Proxy): Replies['game.act'] {
    const { game, campaign } = this.#open;
    const { title } = game.heading;
    const before = {
      step: game.playable.game.timeline.cursor,
      entries: game.playable.game.timeline.entries,
      result: game.playable.standing().result,
    };
    const verdict = actAcrossComputer(game, intent, proxy);
    if (verdict.refusals.length > 0) return { verdict, game: this.view() };
    // Until the game is saved again, the store still has the steps that this one replaces.
    if (abandonsPlay(before.entries, game.playable.game.timeline.entries)) {
      void this.makeRestorePoint(`Before undone steps of “${title}” were dropped`);
    }
    game.heading = playedNow(game, intent, before.step);
    saveGame(this.store, game);
    bringPictures(this.store, game.campaign, intent);
    campaign.follow(game);
    if (!before.result && game.playable.standing().result) void this.makeRestorePoint(`“${title}” ended`);
    // These reopen the step that is on the TV, which to the players is still the same one.
    if (this.#shown && ['retype', 'again'].includes(intent.do)) this.#shown.step = game.playable.game.timeline.cursor;
    return { verdict, game: this.show() };
  }

  view(earlier?: number): GameView {
    return viewOf(this.#open.game, this.#open.campaign, earlier);
  }

  /** Puts a game into play: on the TV, and for a scuffle in charge of the crew. */
  async takeUp(game: SavedGame): Promise<GameView> {
    this.#game = game;
    this.sittings++;
    await this.#open.campaign.lend(game);
    return this.show();
  }

  /** Puts the open game on the TV as it stands. */
  show(): GameView {
    const { heading, playable } = this.#open.game;
    const step = playable.game.timeline.cursor;
    const last = this.#shown?.playable === playable && this.#shown.step === step ? this.#shown : null;
    // The TV stays as it is: even that somebody is choosing would tell of a hidden unit.
    const held = last && isSecretChoice(playable.game.underWay?.open) ? last : null;
    this.#shown = heading.unseen ? null : (held ?? { playable, step, view: tableOf(this.game) });
    this.present(this.#shown?.view ?? this.titleCard);
    return this.view();
  }

  #turnTo(campaign: OpenCampaign): OpenCampaign {
    this.campaign = campaign;
    this.#game = null;
    this.settings.change({ campaign: campaign.saved.id });
    return campaign;
  }
}
