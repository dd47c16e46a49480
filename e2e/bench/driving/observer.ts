export interface Frame {
  /** When it reached the screen. Null until then. */
  shownAt: number | null;
  /** Whether a canvas was drawn on for it, and whether the document changed. */
  drawn: boolean;
  changed: boolean;
  /** The length of the move under way, as the rules' latest answer gave it. */
  length: number | null;
}

export interface Observed {
  frames: Frame[];
  /** When the console went from "Saving" to "Saved". */
  savedAt: number | null;
  canvasCalls: number;
  frameRequests: number;
  /** The last time that anything was drawn or changed. */
  busyAt: number;
}

declare global {
  var observed: Observed;
}

export const nothingObserved = (): Observed => ({
  frames: [],
  savedAt: null,
  canvasCalls: 0,
  frameRequests: 0,
  busyAt: 0,
});

/**
 * Runs in a page, and records in `observed` what the page draws. Script sees only when a frame is prepared, so a
 * speck of text goes into each one, and Chromium's Element Timing says when that was presented.
 */
export function observe(blank: Observed) {
  globalThis.observed = blank;
  const now = () => performance.timeOrigin + performance.now();
  const textOf = (id: string) => document.querySelector(`[data-testid=${id}]`)?.textContent?.trim();
  const requestFrame = requestAnimationFrame;

  // Outside the body, so that the specks are not taken for the page's own changes.
  const specks = document.documentElement.appendChild(document.createElement('div'));
  specks.style.cssText = 'position:fixed;left:40%;top:40%;width:8px;height:8px;contain:strict;pointer-events:none';
  const awaited = new Map<string, { frame: Frame; speck: Element }>();
  let count = 0;
  let open: Frame | null = null;

  // A resize observer is called after a frame's callbacks and before its paint, which is when the frame is complete.
  const closer = new ResizeObserver(() => {
    closer.disconnect();
    const length = document.querySelector<HTMLElement>('[data-direct]')?.dataset.direct;
    if (open) open.length = length ? Number(length) : null;
    open = null;
  });

  function frame(): Frame {
    observed.busyAt = now();
    if (open) return open;
    open = { shownAt: null, drawn: false, changed: false, length: null };
    const speck = specks.appendChild(document.createElement('div'));
    speck.style.cssText = 'position:absolute;font:6px/1 sans-serif';
    speck.textContent = '.';
    speck.setAttribute('elementtiming', String(++count));
    awaited.set(String(count), { frame: open, speck });
    observed.frames.push(open);
    closer.observe(speck);
    return open;
  }

  new PerformanceObserver((list) => {
    for (const { identifier, startTime } of list.getEntries() as (PerformanceEntry & { identifier: string })[]) {
      const shown = awaited.get(identifier);
      if (!shown) continue;
      shown.frame.shownAt = performance.timeOrigin + startTime;
      awaited.delete(identifier);
      // Taking a speck away is a change too, so it waits for a frame that is being made anyway.
      spent.push(shown.speck);
    }
  }).observe({ type: 'element' });
  const spent: Element[] = [];
  new MutationObserver(() => spent.splice(0).forEach((speck) => speck.remove())).observe(specks, { childList: true });

  let save = textOf('save');
  new MutationObserver(() => {
    frame().changed = true;
    const before = save;
    save = textOf('save');
    if (before === 'Saving' && save === 'Saved') observed.savedAt = now();
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });

  const pen = CanvasRenderingContext2D.prototype;
  const marks = ['clearRect', 'fillRect', 'strokeRect', 'fill', 'stroke', 'fillText', 'strokeText', 'drawImage'];
  for (const name of [...marks, 'putImageData']) {
    const draw = pen[name];
    pen[name] = function (...args: unknown[]) {
      observed.canvasCalls++;
      if (!open?.drawn) frame().drawn = true;
      return draw.apply(this, args);
    };
  }

  window.requestAnimationFrame = (callback) => {
    observed.frameRequests++;
    return requestFrame(callback);
  };
}

/** Runs in an observed page. Why it is not at rest, unless it is and has been for `quiet` milliseconds. */
export function unrest(quiet: number): string | undefined {
  if (performance.timeOrigin + performance.now() - observed.busyAt <= quiet) return 'it keeps changing';
  if (document.querySelector('[data-ground]:not([data-ground=finished])')) return 'its ground is being painted';
  if (document.getAnimations().some(({ playState }) => playState === 'running')) return 'an animation is running';
  if (observed.frames.at(-1)?.shownAt === null) return 'its last frame was never presented';
  return undefined;
}
