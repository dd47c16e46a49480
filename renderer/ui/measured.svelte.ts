// Svelte's `bind:clientHeight` answers inside its observer's callback. If the answer resizes anything else that is
// observed, the browser reports a loop as an error. Here nothing is observed from a change until the next frame.
import { untrack } from 'svelte';

/** Each gives whether its element's size has changed. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const readers = new Map<Element, () => boolean>();
let observer: ResizeObserver | undefined;
let isResting = false;

function observe(element: Element): void {
  observer ??= new ResizeObserver(onResize);
  if (!isResting) observer.observe(element, { box: 'border-box' });
}

function onResize(entries: ResizeObserverEntry[]): void {
  const changed = entries.filter(({ target }) => readers.get(target)?.());
  if (changed.length === 0) return;
  observer?.disconnect();
  isResting = true;
  requestAnimationFrame(() => {
    isResting = false;
    // Each is reported afresh, so no change in between is missed.
    for (const element of readers.keys()) observe(element);
  });
}

/** The size in pixels of the element that has `{@attach measured.watch}`. */
export class Measured {
  width = $state(0);
  height = $state(0);

  readonly watch = (element: Element): (() => void) => {
    const read = (): boolean => {
      const [width, height] = [this.width, this.height];
      [this.width, this.height] = [element.clientWidth, element.clientHeight];
      return width !== this.width || height !== this.height;
    };
    untrack(read);
    readers.set(element, read);
    observe(element);
    return () => {
      readers.delete(element);
      observer?.unobserve(element);
    };
  };
}
