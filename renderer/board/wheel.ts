import { clamp } from '#shared/clamp';
import type { Point } from '#shared/geometry/points';

/** Chromium still reports `wheelDeltaY`, which counts 120 for each notch of a mouse's wheel. */
type Wheel = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'> & { wheelDeltaY?: number };

const NOTCH_ZOOM = 1.2;
/** Events nearer together than this belong to one swipe. */
const SWIPE_GAP_MS = 200;

const looksLikeNotch = ({ deltaX, deltaY, deltaMode, wheelDeltaY }: Wheel): boolean =>
  deltaMode !== 0 || (deltaX === 0 && (Math.abs(deltaY) >= 50 || (!!wheelDeltaY && wheelDeltaY % 120 === 0)));

/** Tells a mouse's wheel and a pinch, which zoom, from a two-finger swipe, which pans. The browser does not say which it is. */
export function wheelReader(): (event: Wheel) => { zoom: number } | { pan: Point } {
  let swipeUntil = -Infinity;
  return (event) => {
    if (event.ctrlKey) return { zoom: clamp(Math.exp(-event.deltaY / 100), 1 / NOTCH_ZOOM, NOTCH_ZOOM) };
    // A swipe starts gently, but at speed it looks like a wheel.
    if (event.timeStamp > swipeUntil && looksLikeNotch(event)) return { zoom: NOTCH_ZOOM ** -Math.sign(event.deltaY) };
    swipeUntil = event.timeStamp + SWIPE_GAP_MS;
    return { pan: [-event.deltaX, -event.deltaY] };
  };
}
