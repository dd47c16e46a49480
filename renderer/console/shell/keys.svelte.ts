import { flushSync, tick } from 'svelte';
import { isChord } from '#shared/keys';
import { isDryRun } from './half-typed';
import { namesOf } from './keyboard';

/**
 * Takes a key such as "a", "space", "shift+tab" or "ctrl+z", and returns whether it used it. A key that is `blocked`
 * reaches no later layer, but still reaches the menus and the system.
 */
export type KeyHandler = (key: string) => boolean | 'blocked';

/** A key goes to each layer in turn until one uses it. */
const LAYERS = ['departure', 'overlay', 'shield', 'entry', 'screen', 'game', 'shell'] as const;

/** `anywhere` comes before them all, even in a dialog or while keys are held back, but not in a field. */
type Layer = (typeof LAYERS)[number] | 'anywhere';

const handlers: { layer: Layer; handle: KeyHandler }[] = [];

/** Listens for as long as the component that calls it lives. */
export function onKey(layer: Layer, handle: KeyHandler): void {
  $effect(() => {
    const entry = { layer, handle };
    handlers.unshift(entry);
    return () => handlers.splice(handlers.indexOf(entry), 1);
  });
}

/** The way that each arrow key points. */
export const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] } as const;

/** A handler from a table of keys. One that returns false passes its key on. */
export const keyMap =
  (actions: () => Partial<Record<string, (() => unknown) | false | null>>) =>
  (key: string): boolean => {
    const action = actions()[key];
    return typeof action === 'function' && action() !== false;
  };

function offer(key: string, layers: readonly Layer[]): boolean {
  for (const layer of layers) {
    for (const { handle } of handlers.filter((entry) => entry.layer === layer)) {
      const outcome = handle(key);
      if (outcome) return outcome === true;
    }
  }
  return false;
}

/** Offers a press under each of its names in turn, and returns whether anything used it. */
const deliver = (names: string[], layers: readonly Layer[] = LAYERS): boolean =>
  names.some((name) => offer(name, layers));

let holds = 0;
const backlog: (() => unknown)[] = [];

/** The end-to-end tests wait on this, so that their mouse does not overtake their keys. */
const showHolds = () => document.documentElement.toggleAttribute('data-keys-held', holds > 0);

/** Keeps keys back until the work is done and on screen, so that fast typing never answers a question that has gone. */
export async function holdingKeys<T>(work: () => Promise<T>): Promise<T> {
  // A request in a dry run is never answered.
  if (isDryRun()) return work();
  holds++;
  showHolds();
  try {
    return await work();
  } finally {
    await tick();
    holds--;
    while (holds === 0 && backlog.length > 0) {
      backlog.shift()?.();
      // The next key must find the screen as this one left it.
      flushSync();
    }
    showHolds();
  }
}

/** Does the work of a key now, or after those that are being kept back. */
export function inTurn(work: () => unknown): void {
  if (holds > 0) backlog.push(work);
  else work();
}

/** As `inTurn`, for work whose end is awaited. Never await it while holding keys, as its turn would not come. */
export const awaitTurn = (work: () => Promise<void>): Promise<void> =>
  new Promise((resolve) => inTurn(() => resolve(work())));

/** Acts as if a key had been pressed with nothing in focus. */
export function pressKey(key: string): void {
  if (!offer(key, ['anywhere'])) inTurn(() => deliver([key]));
}

const FIELDS = 'input:not([type=checkbox]), textarea, select';
const OVERLAYS = 'dialog[open], [role=dialog]';
/** Over a dialog these are the browser's, and must not reach the game behind it. */
const SCROLLS_OR_STEPS = /^(shift\+)?(arrow\w+|tab|home|end|page\w+)$/;
const UNDOES_OR_REDOES = /^ctrl\+(shift\+z|z|y)$/;
const REPEATS = /^(shift\+)?(arrow\w+|tab)$/;

export const hasOverlay = (): boolean => document.querySelector(OVERLAYS) !== null;

/** Whether the control that has the focus needs this key for itself. */
function belongsTo(target: Element, key: string): boolean {
  if (target.matches(FIELDS)) return key !== 'f5' && key !== 'escape';
  return target.matches('button, input, summary') && /^(space|enter|(shift\+)?tab)$/.test(key);
}

function deliverAnywhere(event: KeyboardEvent): void {
  if (event.repeat || (event.target instanceof Element && event.target.matches(FIELDS))) return;
  if (deliver(namesOf(event), ['anywhere'])) event.preventDefault();
}

/** Does what the menu key of a PC does, which a Mac lacks. */
function openContextMenu(target: HTMLElement): void {
  const { left: clientX, bottom: clientY } = target.getBoundingClientRect();
  target.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true, clientX, clientY }));
}

function deliverToLayers(event: KeyboardEvent): void {
  const names = namesOf(event);
  const [key] = names;
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (event.repeat && !REPEATS.test(key) && (key === 'f5' || !target.matches(FIELDS))) event.preventDefault();
  if (event.defaultPrevented || belongsTo(target, key)) return;
  if (SCROLLS_OR_STEPS.test(key) && hasOverlay()) return;
  if (key === 'escape') target.blur();
  if (key === 'contextmenu' && event.metaKey) openContextMenu(target);
  if (holds > 0) backlog.push(() => deliver(names));
  if (holds > 0 ? !isChord(key) : deliver(names)) event.preventDefault();
}

/** Keeps a popover's keys from the screen behind. Undo and redo reach whatever in it has a history. */
export function deliverToOverlay(event: KeyboardEvent): void {
  event.stopPropagation();
  if (event.repeat || (event.target instanceof Element && event.target.matches(FIELDS))) return;
  const key = namesOf(event).find((name) => UNDOES_OR_REDOES.test(name));
  if (key === undefined) return;
  event.preventDefault();
  inTurn(() => offer(key, ['overlay']));
}

/** For a screen that keeps the focus in a field: with nothing typed there, undo and redo are the screen's. */
export function undoFromEmptyField(event: KeyboardEvent): void {
  const { target } = event;
  if (!(target instanceof HTMLInputElement) || !target.matches(FIELDS) || target.value !== '') return;
  const key = namesOf(event).find((name) => UNDOES_OR_REDOES.test(name));
  if (key === undefined) return;
  event.preventDefault();
  if (!event.repeat) pressKey(key);
}

export function listenToKeys(): void {
  window.addEventListener('keydown', deliverAnywhere, { capture: true });
  window.addEventListener('keydown', deliverToLayers);
}
