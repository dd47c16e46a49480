import { namesOf } from '../shell/keyboard';

export const PRIVACY_KEY = 'F9';

/** Whether the console is keeping its secrets off the screen, for when a player leans over. */
class Privacy {
  on = $state(false);

  toggle(): void {
    // A note that is being typed reports its change only on losing the focus.
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && activeElement.matches('input, textarea')) activeElement.blur();
    this.on = !this.on;
    document.documentElement.toggleAttribute('data-private', this.on);
  }
}

export const privacy = new Privacy();

/** It comes before every other key, and works in a field or a dialog too: there is no time to leave them first. */
export function listenForPrivacy(): void {
  const listen = (event: KeyboardEvent): void => {
    if (!namesOf(event).includes(PRIVACY_KEY.toLowerCase())) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) privacy.toggle();
  };
  window.addEventListener('keydown', listen, { capture: true });
}
