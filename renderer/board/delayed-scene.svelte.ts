import { onDestroy } from 'svelte';
import type { Scene } from '#shared/battle/views';
import { motion } from '../ui/motion.svelte';
import { Held } from './held.svelte';
import type { Mark } from './marks';
import { sceneBeforeResult, waitBetween, WAITS_MS, type Step, type Wait } from './suspense';

interface DelayedScene {
  readonly scene: Scene;
  readonly wait: Wait | null;
  /** Rings round the units whose fate is being rolled for. */
  readonly marks: Mark[];
}

/** A board's scene, with a result held back until its dice and shots land. The next action or a skip ends the wait. */
export function delayedScene(latest: () => Step & { animate: boolean }): DelayedScene {
  const held = new Held<{ before: Scene; wait: Wait }>();
  let last: (Step & { skips: number }) | undefined;

  $effect.pre(() => {
    const [before, now] = [last, { ...latest(), skips: motion.skips }];
    last = now;
    if (!before || !now.animate || now.skips !== before.skips) {
      held.release();
      return;
    }
    const wait = waitBetween(before, now);
    const hasOtherFigures = now.scene.figures.length !== before.scene.figures.length;
    if (wait) held.hold({ before: before.scene, wait }, WAITS_MS[wait]);
    else if (hasOtherFigures || now.action?.key !== before.action?.key) held.release();
  });
  onDestroy(held.release);

  const scene = $derived(held.value ? sceneBeforeResult(held.value.before, latest().scene) : latest().scene);
  return {
    get scene() {
      return scene;
    },
    get wait() {
      return held.value?.wait ?? null;
    },
    get marks() {
      const rolling = held.value?.wait === 'kill' ? scene.figures.filter(({ peril }) => peril) : [];
      return rolling.map(({ id }): Mark => ({ kind: 'ring', figure: id, tone: 'refuse' }));
    },
  };
}
