import { grouped } from '#shared/words';
import { app } from './app.svelte';

const isField = (target: unknown): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Left to itself, the browser cuts text that is too long without a word. */
function refuseTooLong(event: InputEvent): void {
  const { target, data } = event;
  if (!isField(target) || target.maxLength < 0 || data === null || !event.cancelable) return;
  const length = target.value.length - ((target.selectionEnd ?? 0) - (target.selectionStart ?? 0)) + data.length;
  if (length <= target.maxLength) return;
  event.preventDefault();
  app.trouble = `Nothing was added: that would make ${grouped(length)} characters, and this field holds ${grouped(target.maxLength)}.`;
}

/** Keeps the browser's own editing within bounds, in every text field. */
export function guardFields(): void {
  // The page has one history of typing, and with the focus elsewhere its undo would reach the last field that was used.
  window.addEventListener(
    'beforeinput',
    (event) => {
      if (event.inputType.startsWith('history') && event.target !== document.activeElement) event.preventDefault();
    },
    { capture: true },
  );
  window.addEventListener('beforeinput', refuseTooLong, { capture: true });
  // A redo or an input method is not held to `maxlength`.
  window.addEventListener(
    'input',
    ({ target }) => {
      if (!isField(target)) return;
      if (target.maxLength >= 0 && target.value.length > target.maxLength) {
        target.value = target.value.slice(0, target.maxLength);
        app.trouble = `The text was cut to the ${grouped(target.maxLength)} characters that this field holds.`;
      }
    },
    { capture: true },
  );
}
