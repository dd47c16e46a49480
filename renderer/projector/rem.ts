import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import type { TextSize } from '#shared/tv/terms';
import { pictureIn, type Extent } from '#shared/tv/true-scale';
import { showing } from './showing.svelte';

const TEXT_SCALES: Record<TextSize, number> = { small: 0.875, medium: 1, large: 1.125 };

/** As a share of the screen's shorter side. */
const LESSON_SHARE = 0.095;

/** The window inside its margin, before it is turned. */
function insideMargin(): Extent {
  const window = { width: innerWidth.current ?? 1920, height: innerHeight.current ?? 1080 };
  return pictureIn(window, showing.look.margin, showing.look.trueScale?.turns ?? 0);
}

/** The height of the strip that the tour's lesson takes from the foot of the picture. */
export function lessonHeight(): number {
  const { width, height } = insideMargin();
  return showing.lesson ? Math.round(LESSON_SHARE * Math.min(width, height)) : 0;
}

export function pictureSize(): Extent {
  const { width, height } = insideMargin();
  return { width, height: height - lessonHeight() };
}

/**
 * The TV is laid out in rems. One is 32 pixels at 1920 × 1080, and follows whichever way the picture is tighter. For
 * a screen that arranges itself afresh in portrait, 1080 × 1920 is as good.
 */
export function remPixels(): number {
  const { width, height } = pictureSize();
  const [long, short] = showing.reflows && height > width ? [height, width] : [width, height];
  return 32 * TEXT_SCALES[showing.look.textSize] * Math.min(long / 1920, short / 1080);
}

export function pictureRems(): Extent {
  const { width, height } = pictureSize();
  return { width: width / remPixels(), height: height / remPixels() };
}
