import { tick } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';

const DURATIONS = ['--quick', '--move', '--reveal'];

/** Whether this window animates, and the way to end what it is animating. */
class MotionControl {
  #switchedOff = $state(false);
  /** Goes up at each skip, for animations that are run by script. */
  skips = $state(0);

  /** By the system's setting or by ours. */
  get reduced(): boolean {
    return this.#switchedOff || prefersReducedMotion.current;
  }

  reduce(reduced: boolean): void {
    this.#switchedOff = reduced;
    for (const name of DURATIONS) document.documentElement.style.setProperty(name, reduced ? '0ms' : null);
  }

  /** Also ends the animations that changes made at the same moment are about to start. */
  async skip(): Promise<void> {
    this.skips++;
    await tick();
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  }
}

export const motion = new MotionControl();
