// Measuring straight after a change forces a layout. So all that is to be fitted takes each try together, for one layout.

/** It yields after each change to the page, with a question: does it fit now? It is run on until it does. */
export type Tries = Iterator<() => boolean, void>;

/** Text is fitted first, and then the panels that hold it. */
const waiting = { text: new Map<Element, Tries>(), panel: new Map<Element, Tries>() };

function fitAll(): void {
  for (const queue of [waiting.text, waiting.panel]) {
    let left = [...queue].flatMap(([element, tries]) => (element.isConnected ? [tries] : []));
    queue.clear();
    while (left.length > 0) {
      const tried = left.map((tries) => tries.next());
      left = left.filter((_, index) => tried[index]?.value?.() === false);
    }
  }
}

/** Fits an element once the present update is over, and before it is painted. */
export function fitSoon(kind: keyof typeof waiting, element: Element, tries: Tries): void {
  if (waiting.text.size + waiting.panel.size === 0) queueMicrotask(fitAll);
  waiting[kind].set(element, tries);
}
