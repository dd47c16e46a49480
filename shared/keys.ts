// What a key press means on any keyboard layout and system, and what each system calls that key.

/** As much of a `KeyboardEvent` as is needed. */
export interface KeyPress {
  key: string;
  code: string;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  altGraph: boolean;
}

export type Keyboard = 'mac' | 'pc';

/** The ⌘ keys that stand for keys which a MacBook lacks, or gives only with Fn. */
const COMMAND_KEYS: Partial<Record<string, string[]>> = {
  t: ['f5'],
  j: ['f8'],
  l: ['f9'],
  u: ['f2'],
  i: ['contextmenu'],
  backspace: ['ctrl+delete', 'delete'],
  arrowup: ['ctrl+arrowup', 'home'],
  arrowdown: ['ctrl+arrowdown', 'end'],
};

const MAC_LABELS = new Map(
  Object.entries({
    F2: '⌘U',
    F5: '⌘T',
    F8: '⌘J',
    F9: '⌘L',
    F11: '⌃⌘F',
    Menu: '⌘I',
    Backspace: '⌫',
    Del: '⌘⌫',
    Delete: '⌘⌫',
    'Ctrl+Delete': '⌘⌫',
    Home: '⌘↑',
    End: '⌘↓',
  }),
);

const US_PUNCTUATION: Partial<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** Greek has ; on the Q key, and Hebrew has / and ' on Q and W. */
const PUNCTUATION_ON_LETTERS = ['KeyQ;', 'KeyQ/', "KeyW'"];

const isOtherScript = ({ key, code }: KeyPress): boolean =>
  (/^[\p{L}\p{M}\p{Nd}]+$/u.test(key) && !/[\p{Script=Latin}0-9]/u.test(key)) ||
  PUNCTUATION_ON_LETTERS.includes(code + key);

/** What a US keyboard has in this position. */
const usKeyAt = (code: string): string | undefined => /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? US_PUNCTUATION[code];

/** Whether Alt is held only to type a character, such as the [ of a German or French keyboard. */
function typesWithAlt({ key, ctrlKey, metaKey, altKey, altGraph }: KeyPress, keyboard: Keyboard): boolean {
  if (key.length !== 1 || metaKey) return false;
  if (keyboard === 'mac') return altKey && !ctrlKey;
  // Windows takes Ctrl+Alt for AltGr.
  return altGraph || (ctrlKey && altKey && !/[a-z\d ]/i.test(key));
}

/**
 * The names that a press answers to, such as "a", "space", "shift+tab" or "ctrl+z", where ⌘ counts as Ctrl.
 * Each name after the first applies only if nothing has a use for those before it.
 */
export function keyNames(press: KeyPress, keyboard: Keyboard): [string, ...string[]] {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = press;
  if (typesWithAlt(press, keyboard)) return [key.toLowerCase()];

  const base = key === ' ' ? 'space' : ((isOtherScript(press) ? usKeyAt(code) : key) ?? key).toLowerCase();
  const command = keyboard === 'mac' && metaKey;
  if (command && !altKey && !shiftKey) {
    const [first, ...others] = (ctrlKey ? base === 'f' && ['f11'] : COMMAND_KEYS[base]) || [];
    if (first) return [first, ...others];
  }

  const control = ctrlKey || command;
  // Shift is part of a character that it types, such as ? or a French digit.
  const shift = shiftKey && (key.length > 1 || (control && /^[a-z]$/.test(base)));
  const held = [control && 'ctrl+', metaKey && !command && 'meta+', altKey && 'alt+', shift && 'shift+'];
  const prefix = held.filter(Boolean).join('');

  const [, row, digit] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  // The keypad gives digits with Num Lock off too.
  if (digit && row === 'Numpad' && !shiftKey) return [prefix + digit];
  // On French and Czech keyboards the digits need Shift, which is slow for dice.
  if (digit && digit !== base && !shiftKey) return [prefix + base, prefix + digit];
  return keyboard === 'mac' && prefix + base === 'backspace' ? ['backspace', 'delete'] : [prefix + base];
}

/** For a field of Latin letters and digits: the one that a press stands for, if its layout would type something else. */
export const typedCharacter = (key: string, names: readonly string[]): string | null =>
  names.find((name) => /^[a-z\d]$/.test(name) && name !== key.toLowerCase()) ?? null;

/** Whether the system or the menus may have a use for a key, as for ⌘Q or Alt+F4. */
export const isChord = (name: string): boolean => /^(ctrl|meta|alt)\+/.test(name);

/** On a Mac, a click with Control held is a right click. */
export const isControlClick = (
  { button, ctrlKey }: { button: number; ctrlKey: boolean },
  keyboard: Keyboard,
): boolean => keyboard === 'mac' && button === 0 && ctrlKey;

/** A key as it is written on a PC, such as "Ctrl+Shift+Z" or "F5", in this keyboard's own terms. */
export function labelFor(label: string, keyboard: Keyboard): string {
  if (keyboard === 'pc') return label;
  return (
    MAC_LABELS.get(label) ??
    label
      .replace(/^Ctrl\+Shift\+/, '⇧⌘')
      .replace(/^Ctrl\+/, '⌘')
      .replace(/^Alt\+/, '⌥')
  );
}
