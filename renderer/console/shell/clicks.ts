import { isControlClick } from '#shared/keys';
import { KEYBOARD } from './keyboard';

/** Controls that take the focus from the mouse, and would then take the Enter or Space that is meant for the screen. */
const KEEPS_FOCUS = 'input[type=checkbox], summary, [role=button]';

/** In a quick form the focus goes back to the first field, so that Enter still submits it. */
function dropFocus(target: EventTarget | null): void {
  const control = target instanceof Element ? target.closest<HTMLElement>(KEEPS_FOCUS) : null;
  control?.blur();
  control?.closest('form')?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
}

export function listenToClicks(): void {
  // A clicked button must not keep the focus, or the Space meant for the dice would press it again.
  window.addEventListener('mousedown', (event) => {
    if (!(event.target instanceof Element) || !event.target.closest('button')) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  window.addEventListener('click', ({ target, detail }) => {
    if (detail > 0) dropFocus(target);
  });
  window.addEventListener('dragstart', ({ target }) => dropFocus(target));
  // It arrives as a left press and then a context menu. The press must not pick a unit up.
  window.addEventListener('pointerdown', (event) => isControlClick(event, KEYBOARD) && event.stopPropagation(), {
    capture: true,
  });
}
