import type { Box } from '#shared/geometry/points';
import type { OverlayMark } from '#shared/overlay';
import { signatureOf } from '#shared/wire';
import type { Look, TvMessage } from '#shared/projector';
import { steady } from '../board/steady';
import { motion } from '../ui/motion.svelte';

const PLAIN: Look = { margin: 0, textSize: 'medium', reducedMotion: false, pixelsPerCm: 20, trueScale: null };

/** The latest message, in parts that each change only when their content does. */
class Showing {
  view = $state.raw<TvMessage['view']>({ kind: 'black' });
  focus = $state.raw<Box | null>(null);
  overlay = $state.raw<readonly OverlayMark[]>([]);
  look = $state.raw(PLAIN);
  /** The view could not be drawn. The next one is tried afresh. */
  failed = $state(false);
  #cuts: number | null = null;
  readonly #steady = {
    view: steady<TvMessage['view']>(signatureOf),
    focus: steady<Box | null>(),
    overlay: steady<readonly OverlayMark[]>(),
    look: steady<Look>(),
  };

  take(message: TvMessage): void {
    const view = this.#steady.view(message.view);
    const overlay = this.#steady.overlay(message.overlay);
    const look = this.#steady.look(message.look);
    // Neither a window that has just opened nor one that is laid out afresh replays the last roll.
    const cut = message.cuts !== this.#cuts || look !== this.look;
    if (cut || view !== this.view || overlay !== this.overlay) this.failed = false;
    this.view = view;
    this.overlay = overlay;
    this.focus = this.#steady.focus(message.focus);
    this.look = look;
    motion.reduce(message.look.reducedMotion);
    if (cut) void motion.skip();
    this.#cuts = message.cuts;
  }
}

export const showing = new Showing();
