import { keyNames, labelFor, type Keyboard } from '#shared/keys';

export const KEYBOARD: Keyboard = typeof navigator === 'object' && navigator.platform.startsWith('Mac') ? 'mac' : 'pc';

/** The names that a key press answers to, best first. */
export function namesOf(event: KeyboardEvent): [string, ...string[]] {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  const altGraph = event.getModifierState('AltGraph');
  return keyNames({ key, code, ctrlKey, metaKey, altKey, shiftKey, altGraph }, KEYBOARD);
}

/** Looks a key press up in a table, for a control that takes its own keys. */
export const actionOf = <Action>(event: KeyboardEvent, actions: Partial<Record<string, Action>>): Action | undefined =>
  namesOf(event)
    .map((name) => actions[name])
    .find(Boolean);

/** What to show for a key such as "Ctrl+Z" or "F5" on this system. */
export const keyLabel = (label: string): string => labelFor(label, KEYBOARD);
