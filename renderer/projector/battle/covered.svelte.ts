import type { Box, Point } from '#shared/geometry/points';
import { deduplicate } from '../../board/deduplicate';
import { beforePaint, cancelBeforePaint } from '../../ui/frames';
import { pictureRems } from '../rem';
import { showing } from '../showing.svelte';

/** By the layout, so that neither an animation nor a picture that is turned on end changes it. */
function cornerOf(element: Element | null): Point {
  if (!(element instanceof HTMLElement)) return [0, 0];
  const [x, y] = cornerOf(element.offsetParent);
  return [x + element.offsetLeft, y + element.offsetTop];
}

function coveredOn(board: HTMLElement): Box[] {
  const [x, y] = cornerOf(board);
  return Array.from(document.querySelectorAll<HTMLElement>('[data-covers]'), (element) => {
    const [left, top] = cornerOf(element);
    return {
      left: left - x,
      top: top - y,
      right: left - x + element.offsetWidth,
      bottom: top - y + element.offsetHeight,
    };
  }).filter(({ bottom }) => bottom > 0);
}

/** Does nothing. Passing values to it makes the calling effect depend on them. */
const dependOn = (...inputs: unknown[]): unknown[] => inputs;

/** The boxes of all that is marked `data-covers`, in the pixels of the board that it watches. */
export class Covered {
  boxes = $state.raw<Box[]>([]);
  readonly #same = deduplicate<Box[]>();
  readonly #isHolding = $derived(Boolean(showing.held));

  /** They are measured again when `content` changes, or the screen or the referee's hand. */
  watch(board: HTMLElement, content: unknown): () => void {
    dependOn(content, pictureRems(), this.#isHolding);
    // The words have been fitted by then, and the frame needs that layout anyway.
    const measure = (): void => void (this.boxes = this.#same(coveredOn(board)));
    beforePaint(measure);
    return () => cancelBeforePaint(measure);
  }
}
