const PRESSED = 'button, summary, label, input[type=checkbox], [role=button]';

/**
 * Whether a click only follows another on the same spot, whatever is there by now. Inside `data-repeats` every click
 * counts, as on a stepper. With `data-repeats="after-two"` a double click counts once, but a longer run goes on.
 */
function isRepeatClick({ detail, target }: MouseEvent, controls: string): boolean {
  if (detail < 2 || !(target instanceof Element) || !target.closest(controls)) return false;
  const repeats = target.closest('[data-repeats]')?.getAttribute('data-repeats');
  return repeats === undefined || (repeats === 'after-two' && detail === 2);
}

const isHeldEnter = ({ repeat, key, target }: KeyboardEvent): boolean =>
  repeat && key === 'Enter' && !(target instanceof HTMLTextAreaElement);

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Stops the second half of a double click, and a held Enter, before they reach any control. */
export function dropRepeats(): void {
  const first = { capture: true };
  window.addEventListener('click', (event) => isRepeatClick(event, PRESSED) && drop(event), first);
  // It would close the popover that the first half opened.
  window.addEventListener('mousedown', (event) => isRepeatClick(event, '.backdrop') && drop(event), first);
  window.addEventListener('keydown', (event) => isHeldEnter(event) && drop(event), first);
}
