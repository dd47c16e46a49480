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
  // A redo or an input method is not held to `maxlength`.
  window.addEventListener(
    'input',
    ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
      if (target.maxLength >= 0 && target.value.length > target.maxLength) {
        target.value = target.value.slice(0, target.maxLength);
      }
    },
    { capture: true },
  );
}
