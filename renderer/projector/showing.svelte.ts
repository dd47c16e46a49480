import type { Box } from '#shared/geometry/points';
import type { OverlayMark } from '#shared/overlay';
import { signatureOf } from '#shared/wire';
import type { TvAppearance, TvMessage } from '#shared/projector';
import type { LessonShown } from '#shared/tv/slides';
import { deduplicate } from '../board/deduplicate';
import { motion } from '../ui/motion.svelte';

const PLAIN: TvAppearance = { margin: 0, textSize: 'medium', reducedMotion: false, pixelsPerCm: 20, trueScale: null };

/** The latest message, in parts that each change only when their content does. */
class Showing {
  view = $state.raw<TvMessage['view']>({ kind: 'black' });
  focus = $state.raw<Box | null>(null);
  overlay = $state.raw<readonly OverlayMark[]>([]);
  look = $state.raw(PLAIN);
  /** None at true scale, where the picture must not shift. */
  lesson = $state.raw<LessonShown | null>(null);
  /** The view could not be drawn. The next one is tried afresh. */
  failed = $state(false);
  #cuts: number | null = null;
  readonly #deduplicated = {
    view: deduplicate<TvMessage['view']>(signatureOf),
    focus: deduplicate<Box | null>(),
    overlay: deduplicate<readonly OverlayMark[]>(),
    look: deduplicate<TvAppearance>(),
  };

  take(message: TvMessage): void {
    const view = this.#deduplicated.view(message.view);
    const overlay = this.#deduplicated.overlay(message.overlay);
    const look = this.#deduplicated.look(message.look);
    // Neither a window that has just opened nor one that is laid out afresh replays the last roll.
    const cut = message.cuts !== this.#cuts || look !== this.look;
    if (cut || view !== this.view || overlay !== this.overlay) this.failed = false;
    this.view = view;
    this.overlay = overlay;
    this.focus = this.#deduplicated.focus(message.focus);
    this.look = look;
    this.lesson = look.trueScale ? null : (message.lesson ?? null);
    motion.reduce(message.look.reducedMotion);
    if (cut) void motion.skip();
    this.#cuts = message.cuts;
  }
}

export const showing = new Showing();
