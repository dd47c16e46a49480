import { innerHeight, innerWidth } from 'svelte/reactivity/window';

/** The TV is laid out in rems. One is 32 pixels at 1920 × 1080, and follows whichever way the window is tighter. */
export const remPixels = (): number =>
  32 * Math.min((innerWidth.current ?? 1920) / 1920, (innerHeight.current ?? 1080) / 1080);
