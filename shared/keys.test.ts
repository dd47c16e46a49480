import { expect, test } from 'vitest';
import { isChord, isControlClick, keyNames, labelFor, typedCharacter } from './keys';

const press = (key, code, held) => ({
  key,
  code,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('meta'),
  altKey: held.includes('alt'),
  shiftKey: held.includes('shift'),
  altGraph: held.includes('AltGr'),
});

test.each([
  ['US 6', '6', 'Digit6', '', ['6']],
  ['US !', '!', 'Digit1', 'shift', ['!']],
  ['US ?', '?', 'Slash', 'shift', ['?']],
  ['US redo', 'Z', 'KeyZ', 'ctrl shift', ['ctrl+shift+z']],
  ['Shift+Tab', 'Tab', 'Tab', 'shift', ['shift+tab']],
  ['Alt+F4', 'F4', 'F4', 'alt', ['alt+f4']],
  ['the Windows key with Z', 'z', 'KeyZ', 'meta', ['meta+z']],
  ['Ctrl+Alt+Z', 'z', 'KeyZ', 'ctrl alt', ['ctrl+alt+z']],
  ['Backspace', 'Backspace', 'Backspace', '', ['backspace']],
  ['French -', '-', 'Digit6', '', ['-', '6']],
  ['French é', 'é', 'Digit2', '', ['é', '2']],
  ['French 6', '6', 'Digit6', 'shift', ['6']],
  ['French [', '[', 'Digit5', 'AltGr', ['[']],
  ['French undo', 'z', 'KeyW', 'ctrl', ['ctrl+z']],
  ['French comma', ',', 'KeyM', '', [',']],
  ['French Ctrl+0', 'à', 'Digit0', 'ctrl', ['ctrl+à', 'ctrl+0']],
  ['German ] as Ctrl+Alt', ']', 'Digit9', 'ctrl alt', [']']],
  ['German undo', 'z', 'KeyY', 'ctrl', ['ctrl+z']],
  ['German Ctrl+=', '=', 'Digit0', 'ctrl shift', ['ctrl+=']],
  ['German ü', 'ü', 'BracketLeft', '', ['ü']],
  ['German µ', 'µ', 'KeyM', 'AltGr', ['µ']],
  ['Czech +', '+', 'Digit1', '', ['+', '1']],
  ['Dvorak Ctrl+;', ';', 'KeyZ', 'ctrl', ['ctrl+;']],
  ['Russian undo', 'я', 'KeyZ', 'ctrl', ['ctrl+z']],
  ['Russian redo', 'Я', 'KeyZ', 'ctrl shift', ['ctrl+shift+z']],
  ['Russian P', 'з', 'KeyP', '', ['p']],
  ['Russian [', 'х', 'BracketLeft', '', ['[']],
  ['Russian full stop', '.', 'Slash', '', ['.']],
  ['Russian /', '/', 'Backslash', 'shift', ['/']],
  ['German /', '/', 'Digit7', 'shift', ['/']],
  ['French /', '/', 'Period', 'shift', ['/']],
  ['Arabic /', 'ظ', 'Slash', '', ['/']],
  ['Greek W', 'ς', 'KeyW', '', ['w']],
  ['Greek Q', ';', 'KeyQ', '', ['q']],
  ['Persian 4', '۴', 'Digit4', '', ['4']],
  ['keypad 7', '7', 'Numpad7', '', ['7']],
  ['keypad 7 without Num Lock', 'Home', 'Numpad7', '', ['7']],
  ['keypad Enter', 'Enter', 'NumpadEnter', '', ['enter']],
])('on a PC: %s', (_, key, code, held, names) => {
  expect(keyNames(press(key, code, held), 'pc')).toEqual(names);
});

test.each([
  ['⌘Z', 'z', 'KeyZ', 'meta', ['ctrl+z']],
  ['⇧⌘Z', 'z', 'KeyZ', 'meta shift', ['ctrl+shift+z']],
  ['German [', '[', 'Digit5', 'alt', ['[']],
  ['French [', '[', 'Digit5', 'alt shift', ['[']],
  ['⌥Z', 'Ω', 'KeyZ', 'alt', ['ω']],
  ['⌥↓', 'ArrowDown', 'ArrowDown', 'alt', ['alt+arrowdown']],
  ['the delete key', 'Backspace', 'Backspace', '', ['backspace', 'delete']],
  ['Russian ⌘T', 'е', 'KeyT', 'meta', ['f5']],
  ['⌃T, which edits text', 't', 'KeyT', 'ctrl', ['ctrl+t']],
  ['Fn with F5', 'F5', 'F5', '', ['f5']],
])('on a Mac: %s', (_, key, code, held, names) => {
  expect(keyNames(press(key, code, held), 'mac')).toEqual(names);
});

test.each([
  ['F2', '⌘U', 'u', 'meta'],
  ['F5', '⌘T', 't', 'meta'],
  ['F8', '⌘J', 'j', 'meta'],
  ['F9', '⌘L', 'l', 'meta'],
  ['F11', '⌃⌘F', 'f', 'ctrl meta'],
  ['Delete', '⌘⌫', 'Backspace', 'meta'],
  ['Ctrl+Delete', '⌘⌫', 'Backspace', 'meta'],
  ['Home', '⌘↑', 'ArrowUp', 'meta'],
  ['End', '⌘↓', 'ArrowDown', 'meta'],
  ['Ctrl+Shift+Z', '⇧⌘Z', 'z', 'meta shift'],
  ['Ctrl+K', '⌘K', 'k', 'meta'],
  ['F', 'F', 'f', ''],
])('%s is shown on a Mac as %s, which does the same', (label, shown, key, held) => {
  expect(labelFor(label, 'pc')).toBe(label);
  expect(labelFor(label, 'mac')).toBe(shown);
  expect(keyNames(press(key, '', held), 'mac')).toContain(label.toLowerCase());
});

test('the system may want a key that is held with Ctrl, ⌘ or Alt', () => {
  expect(['ctrl+q', 'alt+f4', 'meta+h', 'shift+tab', 'space', '+'].filter(isChord)).toEqual([
    'ctrl+q',
    'alt+f4',
    'meta+h',
  ]);
});

test('Control makes a right click only on a Mac', () => {
  expect(isControlClick({ button: 0, ctrlKey: true }, 'mac')).toBe(true);
  expect(isControlClick({ button: 0, ctrlKey: false }, 'mac')).toBe(false);
  expect(isControlClick({ button: 0, ctrlKey: true }, 'pc')).toBe(false);
});

test.each([
  ['French 4', "'", 'Digit4', '', '4'],
  ['Russian F', 'а', 'KeyF', '', 'f'],
  ['US F', 'F', 'KeyF', 'shift', null],
  ['German /', '/', 'Digit7', 'shift', null],
  ['Russian Ctrl+A', 'ф', 'KeyA', 'ctrl', null],
])('in an order, %s is retyped only if the layout would spoil it', (_, key, code, held, typed) => {
  expect(typedCharacter(key, keyNames(press(key, code, held), 'pc'))).toBe(typed);
});
