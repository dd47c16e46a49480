import type { BattlePublicView } from '#shared/battle/views';
import type { Box } from '#shared/geometry/points';
import type { Region } from '#shared/geometry/polygons';
import type { OverlayMark } from '#shared/overlay';
import { signatureOf } from '#shared/wire';
import type { TvAppearance, TvMessage, TvUpdate } from '#shared/projector';
import { followInches } from '#shared/shown-lengths';
import type { LessonShown } from '#shared/tv/slides';
import { deduplicate } from '../board/deduplicate';
import { Held } from '../board/held.svelte';
import { motion } from '../ui/motion.svelte';
import { viewBeforeResult } from './battle/before-result';

const PLAIN: TvAppearance = { margin: 0, textSize: 'medium', reducedMotion: false, pixelsPerCm: 20, trueScale: null };

/** The latest message, in parts that each change only when their content does. */
class Showing {
  #latest = $state.raw<TvMessage['view']>({ kind: 'black' });
  readonly #interim = new Held<BattlePublicView>();
  /** Its results wait for the dice and the shots. */
  readonly view = $derived(this.#interim.value ?? this.#latest);
  /** The scene that the view is waiting to show. The board takes it at once, and delays the result itself. */
  readonly ahead = $derived(this.#interim.value && this.#latest.kind === 'battle' ? this.#latest.scene : null);
  focus = $state.raw<Box | null>(null);
  overlay = $state.raw<readonly OverlayMark[]>([]);
  look = $state.raw(PLAIN);
  /** None at true scale, where the picture must not shift. */
  lesson = $state.raw<LessonShown | null>(null);
  /** The view could not be drawn. The next one is tried afresh. */
  failed = $state(false);
  readonly inches = $derived(this.look.inches === true);
  readonly hand = $derived(this.overlay.find((mark) => mark.kind === 'hand'));
  readonly held = $derived(this.hand && 'figure' in this.hand ? this.hand : null);
  readonly odds = $derived(this.hand && 'odds' in this.hand && this.hand.refusals.length === 0 ? this.hand.odds : null);
  /** Changes with what is said of the hand, but not with each step of a drag. */
  readonly handOutline = $derived.by(() => {
    const { figure, targets, move } = this.held ?? {};
    const refusal = (move ?? this.hand)?.refusals[0];
    return JSON.stringify([!this.hand, figure, targets, refusal?.code ?? move?.seenBy.length, !move]);
  });
  /** Whether the screen has a layout for portrait. */
  readonly reflows = $derived(
    this.view.kind === 'battle'
      ? this.view.tape !== undefined || !this.look.trueScale
      : this.view.kind === 'scuffle'
        ? this.view.markers === null || !this.look.trueScale
        : ['briefing', 'slide', 'recap', 'result'].includes(this.view.kind),
  );
  #cuts: number | null = null;
  readonly #deduplicated = {
    view: deduplicate<TvMessage['view']>(signatureOf),
    focus: deduplicate<Box | null>(),
    overlay: deduplicate<readonly OverlayMark[]>(),
    reach: deduplicate<Region | null>(),
    look: deduplicate<TvAppearance>(),
  };

  take(message: TvUpdate): void {
    const view = message.view ? this.#deduplicated.view(message.view) : this.#latest;
    // A new reach has the whole board painted again, which no step of a drag should.
    const overlay = this.#deduplicated.overlay(
      message.overlay.map((mark) =>
        'reach' in mark ? { ...mark, reach: this.#deduplicated.reach(mark.reach) } : mark,
      ),
    );
    const look = this.#deduplicated.look(message.look);
    // Neither a window that has just opened nor one that is laid out afresh replays the last roll.
    const cut = message.cuts !== this.#cuts || look !== this.look;
    if (cut || view !== this.#latest || overlay !== this.overlay) this.failed = false;
    this.overlay = overlay;
    this.focus = this.#deduplicated.focus(message.focus);
    this.look = look;
    this.lesson = look.trueScale ? null : (message.lesson ?? null);
    motion.reduce(message.look.reducedMotion);
    this.#showView(view, cut || motion.reduced);
    if (cut) void motion.skip();
    this.#cuts = message.cuts;
  }

  /** A later step ends the wait for an earlier one, so that the TV never falls behind. */
  #showView(view: TvMessage['view'], atOnce: boolean): void {
    const before = this.#latest;
    this.#latest = view;
    if (view === before && !atOnce) return;
    const interim = !atOnce && before.kind === 'battle' && view.kind === 'battle' && viewBeforeResult(before, view);
    if (interim) this.#interim.hold(interim.view, interim.ms);
    else this.#interim.release();
  }
}

export const showing = new Showing();

followInches(() => showing.inches);
