import { expect, test, vi } from 'vitest';
import { Dispatcher } from './dispatcher';

const toolWith = (parts = {}) => ({ pointer: vi.fn(() => true), missed: vi.fn(), ...parts });

test('the pointer goes to the frontmost tool that wants it, and the others hear that they missed it', () => {
  const [menu, draw, select] = [toolWith({ wants: ({ type }) => type === 'menu' }), toolWith(), toolWith()];
  const { pointer } = new Dispatcher(() => [null, { marks: [] }, menu, draw, select]);
  expect(pointer({ type: 'down' })).toBe(true);
  expect([menu, draw, select].map((tool) => tool.pointer.mock.calls.length)).toEqual([0, 1, 0]);
  expect([menu, draw, select].map((tool) => tool.missed.mock.calls.length)).toEqual([1, 0, 1]);
});

test('a tool that has left the stack hears once that it has lost the pointer', () => {
  const select = toolWith();
  let stack = [select];
  const { pointer } = new Dispatcher(() => stack);
  pointer({ type: 'move' });
  stack = [];
  expect([pointer({ type: 'down' }), pointer({ type: 'up' })]).toEqual([false, false]);
  expect(select.missed).toHaveBeenCalledTimes(1);
});

test('the front tool has the hint, the cursor and a key if it can use them, and draws last', () => {
  const [turn, copy, cancel] = [vi.fn(), vi.fn(), vi.fn()];
  const front = { cursor: 'copy', marks: ['ghost'], keys: { q: turn, escape: false } };
  const back = { hint: 'Click', cursor: 'move', marks: ['ring'], keys: { q: copy, escape: cancel } };
  const { hint, cursor, marks, keys } = new Dispatcher(() => [front, back]);
  expect([hint, cursor, marks]).toEqual(['Click', 'copy', ['ring', 'ghost']]);
  expect(keys.q).toBe(turn);
  expect(keys.escape).toBe(cancel);
});
