import { isControlClick } from '#shared/keys';
import { KEYBOARD } from './keyboard';

export function listenToClicks(): void {
  // A clicked button must not keep the focus, or the Space meant for the dice would press it again.
  window.addEventListener('mousedown', (event) => {
    if (!(event.target instanceof Element) || !event.target.closest('button')) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  window.addEventListener('click', ({ target, detail }) => {
    if (detail > 0 && target instanceof HTMLInputElement && target.type === 'checkbox') target.blur();
  });
  // It arrives as a left press and then a context menu. The press must not pick a unit up.
  window.addEventListener('pointerdown', (event) => isControlClick(event, KEYBOARD) && event.stopPropagation(), {
    capture: true,
  });
}
