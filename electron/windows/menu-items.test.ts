import { expect, test } from 'vitest';
import { menuFor } from './menu-items';

const itemsOn = (platform, actions = {}) => menuFor(platform, actions).flatMap(({ submenu = [] }) => submenu);
const rolesOn = (platform) => itemsOn(platform).flatMap(({ role }) => role ?? []);
/** The keys that the menu takes before the console sees them. macOS ignores `registerAccelerator`. */
const takenOn = (platform) =>
  itemsOn(platform).flatMap(({ accelerator, registerAccelerator = true }) =>
    accelerator && (registerAccelerator || platform === 'darwin') ? [accelerator] : [],
  );

const ZOOM = ['CmdOrCtrl+=', 'CmdOrCtrl+-', 'CmdOrCtrl+0'];

test('a Mac has its app menu, and the editing keys that its text fields need', () => {
  expect(menuFor('darwin', {})[0].role).toBe('appMenu');
  expect(rolesOn('darwin').join(' ')).toBe('hide hideOthers unhide quit undo redo cut copy paste selectAll');
  expect(rolesOn('win32').join(' ')).toBe('quit cut copy paste selectAll');
});

test('no menu takes a key that someone may be typing', () => {
  expect(takenOn('darwin')).toEqual(['Cmd+L', ...ZOOM, 'Cmd+T']);
  expect(takenOn('win32')).toEqual(ZOOM);
  expect(takenOn('linux')).toEqual(ZOOM);
});

test('on a Mac, ⌘T and ⌘L stand for F5 and F9', () => {
  const chosen = [];
  const items = itemsOn('darwin', { choose: (choice) => chosen.push(choice) });
  for (const key of ['Cmd+T', 'Cmd+L']) items.find(({ accelerator }) => accelerator === key).click();
  expect(chosen).toEqual([{ press: 'f5' }, { press: 'f9' }]);
});
