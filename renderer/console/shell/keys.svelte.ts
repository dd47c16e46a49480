import { tick } from 'svelte';

/** Takes a key such as "a", "space", "shift+tab" or "ctrl+z", and returns whether it used it. */
export type KeyHandler = (key: string) => boolean;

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
  (actions: () => Partial<Record<string, (() => unknown) | false | null>>): KeyHandler =>
  (key) => {
    const action = actions()[key];
    return typeof action === 'function' && action() !== false;
  };

const deliver = (key: string): boolean =>
  LAYERS.some((layer) => handlers.some((entry) => entry.layer === layer && entry.handle(key)));

let holds = 0;
const backlog: string[] = [];

/** Keeps keys back until the work is done and on screen, so that fast typing never answers a question that has gone. */
export async function holdingKeys<T>(work: () => Promise<T>): Promise<T> {
  holds++;
  try {
    return await work();
  } finally {
    await tick();
    holds--;
    while (holds === 0 && backlog.length > 0) deliver(backlog.shift() ?? '');
  }
}

/** Acts as if a key had been pressed with nothing in focus. */
export function pressKey(key: string): void {
  if (handlers.some(({ layer, handle }) => layer === 'anywhere' && handle(key))) return;
  if (holds > 0) backlog.push(key);
  else deliver(key);
}

function nameOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // On some layouts, French among them, the row of digits needs Shift.
  const digit = !shiftKey && /^Digit(\d)$/.exec(code)?.[1];
  const base = digit || (key === ' ' ? 'space' : key.toLowerCase());
  const control = (ctrlKey || metaKey) && !altKey;
  const shifted = shiftKey && (control || key.length > 1);
  return `${control ? 'ctrl+' : ''}${altKey ? 'alt+' : ''}${shifted ? 'shift+' : ''}${base}`;
}

const FIELDS = 'input:not([type=checkbox]), textarea, select';
const OVERLAYS = 'dialog[open], [role=dialog]';
/** Over a dialog these are the browser's, and must not reach the game behind it. */
const SCROLLS_OR_STEPS = /^(shift\+)?(arrow\w+|tab|home|end|page\w+)$/;
const REPEATS = /^(shift\+)?(arrow\w+|tab)$/;

/** Whether the control that has the focus needs this key for itself. */
function belongsTo(target: Element, key: string): boolean {
  if (target.matches(FIELDS)) return key !== 'f5' && key !== 'escape';
  return target.matches('button, input, summary') && /^(space|enter|(shift\+)?tab)$/.test(key);
}

function deliverAnywhere(event: KeyboardEvent): void {
  if (event.repeat || (event.target instanceof Element && event.target.matches(FIELDS))) return;
  if (handlers.some(({ layer, handle }) => layer === 'anywhere' && handle(nameOf(event)))) event.preventDefault();
}

export function listenToKeys(): void {
  window.addEventListener('keydown', deliverAnywhere, { capture: true });
  window.addEventListener('keydown', (event) => {
    const key = nameOf(event);
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    if (event.repeat && !REPEATS.test(key) && !target.matches(FIELDS)) event.preventDefault();
    if (event.defaultPrevented || belongsTo(target, key)) return;
    if (SCROLLS_OR_STEPS.test(key) && document.querySelector(OVERLAYS)) return;
    if (key === 'escape') target.blur();
    if (holds > 0) backlog.push(key);
    if (holds > 0 || deliver(key)) event.preventDefault();
  });
  // A clicked button must not keep the focus, or the Space meant for the dice would press it again.
  window.addEventListener('mousedown', (event) => {
    if (!(event.target instanceof Element) || !event.target.closest('button')) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  window.addEventListener('click', ({ target, detail }) => {
    if (detail > 0 && target instanceof HTMLInputElement && target.type === 'checkbox') target.blur();
  });
}
