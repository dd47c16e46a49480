import { between, distance, type Point } from '#shared/geometry/points';
import type { BoardPointer } from './marks';
import { wheelReader } from './wheel';

export interface GestureListener {
  /** Returns whether a press is wanted. One that is not may become a pan. */
  report: (type: BoardPointer['type'], event: MouseEvent) => boolean;
  pan: (by: Point) => void;
  /** `about` is in the window's pixels. */
  zoom: (factor: number, about: Point) => void;
  setPanning: (panning: boolean) => void;
}

interface Contact {
  pointer: number;
  last: Point;
}

const LEFT = 0;
const MIDDLE = 1;
/** A press that moves less than this many pixels is a click. */
const DRAG_THRESHOLD = 4;
/** A finger rolls further than that in a tap. */
const TOUCH_THRESHOLD = 12;

const placeOf = (event: MouseEvent): Point => [event.clientX, event.clientY];

/** Sorts what the pointer does on an element into pans, zooms and presses to report. Returns a function that stops it. */
export function watchGestures(host: HTMLElement, listener: GestureListener): () => void {
  const readWheel = wheelReader();
  let press: (Contact & { use: 'wanted' | 'undecided' | 'pan' }) | null = null;
  /** A second finger, which makes the press a pinch. */
  let other: Contact | null = null;

  function join(first: NonNullable<typeof press>, event: PointerEvent): void {
    if (first.use !== 'pan') listener.report('cancel', event);
    first.use = 'pan';
    other = { pointer: event.pointerId, last: placeOf(event) };
    listener.setPanning(true);
    host.setPointerCapture(event.pointerId);
  }

  /** What is under each finger stays there. */
  function pinch(moved: Contact, { last: still }: Contact, to: Point): void {
    const [from, middle] = [between(moved.last, still, 0.5), between(to, still, 0.5)];
    listener.pan([middle[0] - from[0], middle[1] - from[1]]);
    listener.zoom(Math.max(1, distance(to, still)) / Math.max(1, distance(moved.last, still)), middle);
    moved.last = to;
  }

  function down(event: PointerEvent): void {
    if (press && !other && event.pointerType === 'touch') join(press, event);
    if (press || (event.button !== LEFT && event.button !== MIDDLE)) return;
    const use = event.button === MIDDLE ? 'pan' : listener.report('down', event) ? 'wanted' : 'undecided';
    press = { pointer: event.pointerId, use, last: placeOf(event) };
    listener.setPanning(use === 'pan');
    host.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    if (press && other) {
      if (event.pointerId === press.pointer) pinch(press, other, placeOf(event));
      else if (event.pointerId === other.pointer) pinch(other, press, placeOf(event));
      return;
    }
    if (press && press.pointer !== event.pointerId) return;
    if (!press || press.use === 'wanted') {
      listener.report('move', event);
      return;
    }
    if (press.use === 'undecided') {
      const threshold = event.pointerType === 'touch' ? TOUCH_THRESHOLD : DRAG_THRESHOLD;
      if (distance(press.last, placeOf(event)) < threshold) return;
      press.use = 'pan';
      listener.report('cancel', event);
      listener.setPanning(true);
    }
    listener.pan([event.clientX - press.last[0], event.clientY - press.last[1]]);
    press.last = placeOf(event);
  }

  function end(type: 'up' | 'cancel', event: PointerEvent): void {
    if (other?.pointer === event.pointerId) other = null;
    if (press?.pointer !== event.pointerId) return;
    if (other) {
      // The finger that is left goes on panning.
      [press, other] = [{ ...other, use: 'pan' }, null];
      return;
    }
    const { use } = press;
    press = null;
    if (use === 'pan') listener.setPanning(false);
    else listener.report(type, event);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const gesture = readWheel(event);
    if ('zoom' in gesture) listener.zoom(gesture.zoom, placeOf(event));
    else listener.pan(gesture.pan);
    // The table has moved, so a still pointer is now over another point.
    if (!press || press.use === 'wanted') listener.report('move', event);
  }

  function menu(event: MouseEvent): void {
    event.preventDefault();
    listener.report('menu', event);
  }

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  host.addEventListener('pointerdown', down, options);
  host.addEventListener('pointermove', move, options);
  host.addEventListener('pointerleave', move, options);
  host.addEventListener('pointerup', (event) => end('up', event), options);
  host.addEventListener('pointercancel', (event) => end('cancel', event), options);
  host.addEventListener('lostpointercapture', (event) => end('cancel', event), options);
  host.addEventListener('wheel', wheel, options);
  host.addEventListener('contextmenu', menu, options);
  return () => stop.abort();
}
