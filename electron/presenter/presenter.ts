import type { Box } from '#shared/geometry/points';
import { isInk, type OverlayMark } from '#shared/overlay';
import { signatureOf } from '#shared/wire';
import { picturesIn } from '#shared/pictures';
import type { Framing, Interlude, TvAppearance, Shot, PublicView, TvMessage } from '#shared/projector';
import type { Cue } from '#shared/sound';
import type { Flat, Preferences } from '#shared/tv/settings';
import type { LessonShown } from '#shared/tv/slides';
import type { Presenting } from '#shared/tv/state';
import { pictureIn, stripOf, type Extent } from '#shared/tv/true-scale';
import { knownAs, sameAs, type Screen } from './displays';
import { actionIn } from './framing';
import { unsavedMemory, type TvMemory } from './memory';

const BLACK: Shot = { view: { kind: 'black' }, focus: null, overlay: [] };
const UPRIGHT: Flat = { widthCm: null, on: false, locked: false, turns: 0, centre: null };
/** A 43-inch TV. */
const GUESSED_WIDTH_CM = 95;
const LOCKED = 'True scale is locked, so that the picture stays under the miniatures. Unlock it first.';

/** Where the projector's window is, and its size in CSS pixels. */
export interface Surface {
  screen: Screen;
  window: Extent;
}

/** Makes the TV's message from what the director gives it and the referee's TV controls. It knows only public views. */
export class Presenter {
  /** Plays cues. An empty list ends those that are playing. */
  onSound: (cues: readonly Cue[]) => void = () => undefined;
  #view: PublicView = { kind: 'title', title: '' };
  #framing: Framing | null = null;
  /** The side that alone may see the view. */
  #privateTo: string | null = null;
  #interlude: Interlude | null = null;
  #lesson: LessonShown | null = null;
  #overlay: readonly OverlayMark[] = [];
  #refereeSees: Box | null = null;
  #surface: Surface | null = null;
  /** What the players saw last before a blackout. */
  #beforeBlackout: Shot | null = null;
  #cuts = 0;
  #sent: { view: Shot['view']; ofView: string; ofRest: string } | null = null;
  #hasSounded = false;

  /** `onChange` hears whenever `state` may have changed. */
  constructor(
    private readonly send: (message: TvMessage) => void,
    private readonly memory: TvMemory = unsavedMemory(),
    private readonly onChange: () => void = () => undefined,
  ) {}

  get message(): TvMessage {
    return { ...(this.memory.values.blackout ? BLACK : this.#shot), look: this.#look, cuts: this.#cuts };
  }

  get state(): Presenting {
    const { preferences, frozen, blackout, privateHand, takesTurns } = this.memory.values;
    const turns = {
      takesTurns,
      curtain: this.#view.kind === 'curtain' ? this.#view.side : null,
      privateTo: this.#privateTo,
    };
    const interlude = this.#interlude?.kind ?? null;
    const slide = this.#interlude?.kind === 'slide' ? { deck: this.#interlude.deck, at: this.#interlude.at } : null;
    return {
      preferences,
      frozen: frozen !== null,
      blackout,
      privateHand,
      ...turns,
      interlude,
      slide,
      flat: this.#flatState,
    };
  }

  /** The latest view of play, whatever is in front of it. */
  get view(): PublicView {
    return this.#view;
  }

  get marks(): readonly OverlayMark[] {
    return this.#overlay;
  }

  present(
    view: PublicView,
    framing: Framing | null = null,
    marks = this.#overlay,
    privateTo: string | null = null,
  ): void {
    this.#overlay = marks;
    const [was, is] = [this.#view, view].map((each) => `${each.kind} ${each.title}`);
    // A change of game or of viewer clears whatever was in front of the last one.
    if (was !== is || privateTo !== this.#privateTo)
      [this.#interlude, this.#refereeSees, this.#overlay] = [null, null, []];
    if (view.kind !== this.#view.kind) this.#lesson = null;
    this.#view = view;
    this.#framing = framing;
    this.#privateTo = privateTo;
    this.#update();
  }

  overlay(marks: readonly OverlayMark[]): void {
    this.#overlay = marks;
    // It comes many times a second, and changes nothing of `state`.
    this.#sendIfChanged();
  }

  /** Plays cues, if the sound is on and the players can see the game. */
  sound(cues: readonly Cue[]): void {
    if (cues.length === 0 || !this.#isAudible) return;
    this.#hasSounded = true;
    // With no animations the outcome is on the screen at once.
    const { reducedMotion } = this.memory.values.preferences;
    this.onSound(reducedMotion ? cues.slice(-1).map((cue) => ({ ...cue, after: 0 })) : cues);
  }

  /** Ends the cues that are playing or still to come. */
  hush(): void {
    if (this.#hasSounded) this.onSound([]);
    this.#hasSounded = false;
  }

  /** Null goes back to the game. */
  interrupt(interlude: Interlude | null): void {
    if (this.#interlude && !interlude) this.#cut();
    this.#interlude = interlude;
    this.#update();
  }

  teach(lesson: LessonShown | null): void {
    this.#lesson = lesson;
    this.#update();
  }

  /** What the console's board is showing; null for the whole table. */
  follow(box: Box | null): void {
    this.#refereeSees = box;
    this.#update();
  }

  /** `campaign` is where the pictures now on the TV are kept. */
  freeze(on: boolean, campaign: string | null = null): void {
    if (on === (this.memory.values.frozen !== null)) return;
    // What lies behind a blackout has not been seen, and may yet be hidden.
    const shot = this.memory.values.blackout ? (this.#beforeBlackout ?? BLACK) : this.#shot;
    this.memory.change({ frozen: on ? { shot, campaign } : null });
    this.#cut();
    this.#update();
  }

  blackOut(on: boolean): void {
    if (on === this.memory.values.blackout) return;
    this.#beforeBlackout = on ? this.#shot : null;
    this.memory.change({ blackout: on });
    if (!on) this.#cuts++;
    this.#update();
  }

  keepHandPrivate(on: boolean): void {
    this.memory.change({ privateHand: on });
    this.#update();
  }

  takeTurns(on: boolean): void {
    this.memory.change({ takesTurns: on });
    this.#update();
  }

  skip(): void {
    this.hush();
    this.#cut();
    this.#update();
  }

  prefer(preferences: Preferences): void {
    const before = this.memory.values.preferences;
    if (preferences.margin !== before.margin && this.#flat.locked) throw new Error(LOCKED);
    this.memory.change({ preferences });
    this.#update();
  }

  /** Changes the true scale of the display that the TV is on. */
  layFlat(flat: Flat): void {
    if (!this.#surface) throw new Error('The TV is not showing. Open it, then set its scale.');
    if (this.#flat.locked && flat.locked) throw new Error(LOCKED);
    if (flat.on && flat.widthCm === null) throw new Error('Give the TV’s diagonal or measure its ruler first.');
    const others = this.memory.values.flats.filter((each) => each !== this.#keptFlat);
    const display = knownAs(this.#surface.screen);
    this.memory.change({ flats: [...others, { display, flat: { ...flat, locked: flat.on && flat.locked } }] });
    this.#update();
  }

  /** Null while the window is closed. */
  moveTo(surface: Surface | null): void {
    this.#surface = surface;
    this.#update();
  }

  /** The projector may load the pictures that its message names, and no others. */
  shows(picture: string): boolean {
    return picturesIn(this.message).includes(picture);
  }

  get #shot(): Shot {
    const { frozen } = this.memory.values;
    if (!frozen) return { ...this.#liveShot, ...(this.#privateTo && { privateTo: this.#privateTo }) };
    const { privateTo } = frozen.shot;
    if (!privateTo || privateTo === this.#privateTo) return frozen.shot;
    // A frozen view that is private to one side goes when that side's turn at the TV ends.
    return this.#view.kind === 'curtain' ? { ...BLACK, view: this.#view } : BLACK;
  }

  get #liveShot(): Shot {
    const { preferences, privateHand } = this.memory.values;
    const onScreen = this.#overlay.filter((mark) => isInk(mark) && mark.on === 'screen');
    if (this.#interlude) return { view: this.#interlude, focus: null, overlay: onScreen };
    const framing = this.#framing;
    const overlay = this.#overlay.filter(({ kind }) => !privateHand || kind !== 'hand');
    // The next order may lie anywhere, so a close-up of the last one gives way to it.
    const action = framing && !overlay.some((mark) => 'figure' in mark) ? actionIn(framing) : null;
    const focus = framing && { table: null, action, referee: this.#refereeSees }[preferences.framing];
    return { view: this.#view, focus, overlay, ...(this.#lesson && { lesson: this.#lesson }) };
  }

  get #isAudible(): boolean {
    const { preferences, frozen, blackout } = this.memory.values;
    return preferences.sound === 'on' && !frozen && !blackout && !this.#interlude;
  }

  get #keptFlat(): TvMemory['values']['flats'][number] | undefined {
    const { flats } = this.memory.values;
    return this.#surface ? sameAs(knownAs(this.#surface.screen), flats, ({ display }) => display) : undefined;
  }

  get #flat(): Flat {
    return this.#keptFlat?.flat ?? UPRIGHT;
  }

  get #look(): TvAppearance {
    const { margin, textSize, reducedMotion, inches } = this.memory.values.preferences;
    const { on, turns, centre, widthCm } = this.#flat;
    const pixelsPerCm = (this.#surface?.screen.bounds.width ?? 1920) / (widthCm ?? GUESSED_WIDTH_CM);
    return {
      margin,
      textSize,
      reducedMotion,
      ...(inches && { inches }),
      pixelsPerCm,
      trueScale: on ? { turns, centre } : null,
    };
  }

  get #flatState(): Presenting['flat'] {
    if (!this.#surface) return null;
    const { pixelsPerCm, margin } = this.#look;
    const inCm = ({ width, height }: Extent): Extent => ({ width: width / pixelsPerCm, height: height / pixelsPerCm });
    const picture = pictureIn(this.#surface.window, margin, this.#flat.turns);
    return {
      ...this.#flat,
      screenCm: inCm(this.#surface.screen.bounds),
      roomCm: inCm({ width: picture.width, height: picture.height - stripOf(picture) }),
      table: this.#framing?.board ?? null,
    };
  }

  /** A TV that is held still has nothing to skip, and is told nothing. */
  #cut(): void {
    const { frozen, blackout } = this.memory.values;
    if (!frozen && !blackout) this.#cuts++;
  }

  #update(): void {
    if (!this.#isAudible) this.hush();
    this.#sendIfChanged();
    this.onChange();
  }

  #sendIfChanged(): void {
    const { message } = this;
    const { view, ...rest } = message;
    const last = this.#sent;
    // A view is never changed in place, and is far the largest part.
    const next = { view, ofView: last?.view === view ? last.ofView : signatureOf(view), ofRest: signatureOf(rest) };
    if (next.ofView !== last?.ofView || next.ofRest !== last.ofRest) this.send(message);
    this.#sent = next;
  }
}
