import type { Hand, Share } from '#shared/api/overlay';
import type { RecapView } from '#shared/campaign/journal';
import type { GameMetadata } from '#shared/campaign/model';
import { isSecretChoice } from '#shared/game/asks';
import { retakesStep, type Intent } from '#shared/game/intent';
import type { GameRecord } from '#shared/game/record';
import { AS_PUBLIC, type Viewer } from '#shared/game/viewer';
import { isInk, type Ink, type OverlayMark } from '#shared/overlay';
import type { CampaignMapView } from '#shared/plan/views';
import type { Interlude, PublicView, ResultView } from '#shared/projector';
import type { Showable } from '#shared/tv/state';
import { signatureOf } from '#shared/wire';
import type { TvTurn } from '../games/kind';
import { LoadedGame } from '../games/loaded-game';
import type { Presenter } from './presenter';

interface Presentable {
  loaded: LoadedGame;
  metadata: GameMetadata;
}

/** What the director reads of the session. */
export interface TvSource {
  campaignName: string;
  /** Null for a campaign with no plan, or none that the players know of. */
  campaignMap: CampaignMapView | null;
  /** The game that the players may see, and the step that is being replayed for them, if one is. */
  inPlay: { game: Presentable; replayed: number | undefined } | null;
  lastFinished: () => Promise<Presentable | null>;
}

/** A view of play itself, rather than of a replay. */
interface Live {
  loaded: LoadedGame;
  view: PublicView;
  /** The game that the view was made from. During a secret choice, it is the game as it stood before. */
  record: GameRecord<unknown, unknown, unknown>;
  /** A step, and the state that the viewer knew at it. That changes only if something is hidden afterwards. */
  step: number;
  state: unknown;
}

interface Lifted {
  loaded: LoadedGame;
  key: string;
  side: string;
}

type Chosen =
  { kind: 'game' | 'title' | 'result' | 'ruler' } | Extract<Interlude, { kind: 'briefing' | 'handout' | 'slide' }>;
type Briefing = Extract<Interlude, { kind: 'briefing' }>;

/** The intents that play no sound. */
const SILENT: readonly Intent<unknown>['do'][] = ['undo', 'redo', 'cancel'];

/** The game that the TV is holding, as if the referee's latest correction had been made in it. */
function withLatestCorrection({ loaded: { kind, game }, record }: Live): LoadedGame | null {
  const command = game.timeline.lastDecision?.entry.command;
  if (command === undefined || !kind.rules.isAside(command)) return null;
  const held = new LoadedGame(kind, record);
  return held.game.act({ do: 'submit', command }).length === 0 ? held : null;
}

/** The one place that decides what the TV shows. The presenter then frames it, holds it still or blacks it out. */
export class Director {
  /** The game on the TV. It is held while a secret choice is being made. */
  #shown: { loaded: LoadedGame; view: PublicView; isReplay: boolean; isHeld: boolean } | null = null;
  #live: Live | null = null;
  /** The game on the TV as the players know it, kept until it changes so that a drag's routes are too. */
  #known: ReturnType<LoadedGame['view']> | null = null;
  /** The side for which the curtain has been lifted. It is never saved, so a restart finds the curtain down. */
  #lifted: Lifted | null = null;
  #share: Share | null = null;
  #hand: Hand | null = null;
  /** The words of the latest briefing. */
  #briefing: Briefing | null = null;

  constructor(
    private readonly presenter: Presenter,
    private readonly source: TvSource,
  ) {}

  /** Call it after any change to the session. `did` is what was done to the game, if anything was. */
  refresh(did?: Intent<unknown>['do']): void {
    // Cues compare two views of live play, so a replay's view is left out.
    const before = this.#shown?.view === this.#live?.view ? this.#shown : null;
    const { inPlay } = this.source;
    if (!inPlay) {
      this.showRecap(null);
      return;
    }
    const { game, replayed } = inPlay;
    const { loaded, metadata } = game;
    const tvTurn = this.#tvTurn;
    if (this.#lifted && (this.#lifted.loaded !== loaded || this.#lifted.key !== tvTurn?.key)) this.#lift(null);
    if (tvTurn && !this.#lifted) {
      this.#shown = this.#live = this.#known = null;
      this.presenter.hush();
      this.presenter.present(tvTurn.curtain, null, []);
      return;
    }
    const view = replayed === undefined ? this.#liveView(game, did) : loaded.tvView(AS_PUBLIC, metadata, replayed);
    if (this.#shown?.loaded !== loaded) this.#share = this.#hand = null;
    this.#shown = { loaded, view, isReplay: replayed !== undefined, isHeld: view === this.#shown?.view };
    this.#known = null;
    this.presenter.present(view, loaded.kind.framing(view), this.#marks(), this.#lifted?.side);
    // A unit may have joined, or been hidden.
    if (this.#briefing && this.presenter.state.interlude === 'briefing')
      this.presenter.interrupt(this.#withPlan(this.#briefing));
    if (!did || before?.loaded !== loaded) return;
    if (SILENT.includes(did)) this.presenter.hush();
    else this.presenter.sound(loaded.kind.cues?.(before.view, view) ?? []);
  }

  /** Between games. Null goes back to the campaign's map, or else its title card. */
  showRecap(recap: RecapView | null): void {
    this.#lift(null);
    this.#shown = null;
    this.presenter.present(recap ?? this.source.campaignMap ?? this.#titleCard);
  }

  /** Call it after any change to the campaign. It leaves a game or a recap where it is. */
  refreshMap(): void {
    const { kind } = this.presenter.view;
    if (!this.source.inPlay && (kind === 'title' || kind === 'campaign')) this.showRecap(null);
  }

  takeTurns(on: boolean): void {
    this.presenter.takeTurns(on);
    if (this.source.inPlay) this.refresh();
  }

  /** With null, lowers it. One side's view never gives way to another's without the curtain between them. */
  liftCurtain(side: string | null): void {
    const [tvTurn, loaded] = [this.#tvTurn, this.source.inPlay?.game.loaded];
    if (!tvTurn || !loaded) return;
    if (side !== null && !tvTurn.sides.includes(side)) throw new Error('No person plays that side.');
    this.#lift(
      side === null || (this.#lifted && this.#lifted.side !== side) ? null : { loaded, key: tvTurn.key, side },
    );
    this.refresh();
    // The presenter drops the marks with the view that they were on.
    this.presenter.overlay(this.#marks());
  }

  /** Puts something up in front of the game, or goes back to the game. */
  async show(chosen: Chosen): Promise<void> {
    this.presenter.interrupt(await this.#interludeFor(chosen));
  }

  async offers(): Promise<Omit<Showable, 'handouts' | 'handoutLabels'>> {
    const shown = this.#shown;
    const text = shown ? shown.loaded.kind.briefing(shown.view, shown.loaded.view(this.#viewer).state) : '';
    const hasPlan = shown?.loaded.kind.plan !== undefined;
    return {
      briefing: { title: this.presenter.view.title, text },
      hasPlan,
      result: (await this.#result())?.title ?? null,
    };
  }

  draw(ink: readonly Ink[]): void {
    this.presenter.overlay([...this.presenter.marks.filter((mark) => !isInk(mark)), ...ink]);
  }

  share(share: Share | null): void {
    this.#share = share;
    this.presenter.overlay(this.#marks());
  }

  follow(hand: Hand | null): void {
    this.#hand = hand;
    this.presenter.overlay(this.#marks());
  }

  get #tvTurn(): TvTurn | null {
    const { inPlay } = this.source;
    if (!inPlay || inPlay.replayed !== undefined) return null;
    const { loaded, metadata } = inPlay.game;
    const tvTurn = loaded.kind.tvTurn?.(loaded.game.state, metadata);
    return tvTurn && this.presenter.state.takesTurns ? tvTurn : null;
  }

  get #viewer(): Viewer {
    return this.#lifted ? { is: 'side', side: this.#lifted.side } : AS_PUBLIC;
  }

  /** Changes the TV's viewer, and drops all that was made for the last one. */
  #lift(lifted: Lifted | null): void {
    this.#lifted = lifted;
    this.#live = this.#known = this.#share = null;
  }

  /** The overlay's marks. They are made afresh with each step, since a unit may have been hidden. */
  #marks(): readonly OverlayMark[] {
    const ink = this.presenter.marks.filter(isInk);
    if (!this.#shown || this.#shown.isReplay) return ink;
    if (this.#shown.isHeld) return this.presenter.marks;
    const { kind } = this.#shown.loaded;
    if (!kind.share && !kind.follow) return ink;
    const known = (this.#known ??= this.#shown.loaded.view(this.#viewer));
    const marks = [this.#share && kind.share?.(known, this.#share), kind.follow?.(known, this.#hand)];
    return [...marks.flatMap((mark) => mark ?? []), ...ink];
  }

  #liveView({ loaded, metadata }: Presentable, did?: Intent<unknown>['do']): PublicView {
    const isSameStep = retakesStep(did);
    const step = loaded.game.timeline.cursor;
    const stateAt = (at: number): unknown => loaded.view(this.#viewer, at).state;
    const last = this.#live?.loaded === loaded && isSecretChoice(loaded.game.underWay?.open) ? this.#live : null;
    // The TV stays as it is: even that somebody is choosing would tell of a hidden unit. It does so through the
    // referee's corrections too, unless one of them hides something that it shows.
    if (last && !isSameStep && signatureOf(stateAt(last.step)) === signatureOf(last.state)) return last.view;
    const shown = (last && did === 'submit' && withLatestCorrection(last)) || loaded;
    const { view, record } =
      last && isSameStep ? last : { view: shown.tvView(this.#viewer, metadata), record: shown.game.record };
    this.#live = { loaded, view, record, step, state: stateAt(step) };
    return view;
  }

  #withPlan(briefing: Briefing): Briefing {
    const shown = this.#shown;
    const plan = shown?.loaded.kind.plan?.(shown.view, shown.loaded.view(this.#viewer).state);
    return { ...briefing, ...(plan && { plan }) };
  }

  get #titleCard(): Extract<PublicView, { kind: 'title' }> {
    return { kind: 'title', title: this.source.campaignName };
  }

  async #interludeFor(chosen: Chosen): Promise<Interlude | null> {
    switch (chosen.kind) {
      case 'game':
        return null;
      case 'title':
        return this.#titleCard;
      case 'ruler':
        return { kind: 'ruler' };
      case 'briefing':
        this.#briefing = chosen;
        return this.#withPlan(chosen);
      case 'slide': {
        const shown = this.#shown?.loaded.kind.name === chosen.deck ? this.#shown : null;
        return { ...chosen, ...shown?.loaded.kind.teaching?.(shown.view) };
      }
      case 'handout':
        return { kind: 'handout', picture: chosen.picture };
      case 'result': {
        const result = await this.#result();
        if (!result) throw new Error('No game of this campaign has a result yet.');
        return result;
      }
    }
  }

  /** The result of the game on the TV, or else of the campaign's latest finished game. */
  async #result(): Promise<ResultView | null> {
    const present = this.#shown?.loaded.kind.result(this.#shown.view);
    if (present) return present;
    const latest = await this.source.lastFinished();
    return latest && latest.loaded.kind.result(latest.loaded.tvView(AS_PUBLIC, latest.metadata));
  }
}
