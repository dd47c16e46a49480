import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { history, HISTORY_CAP, labelsOf, NO_HISTORY, record, travel } from './history';

const anything = z.unknown();
const saved = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const historyOf = (values, edit = (index) => ({ label: `Edit ${index}` })) =>
  values.slice(1).reduce((past, after, index) => record(past, values[index], after, edit(index)), NO_HISTORY);

test('any run of edits is undone and redone exactly, through a file, without changing its input', () => {
  const item = fc.record(
    { id: fc.constantFrom(...'abcdefg'), at: fc.array(fc.nat(3)), note: fc.option(fc.constantFrom('x', 'y')) },
    { requiredKeys: ['at'] },
  );
  const filler = Array.from({ length: 300 }, (_, index) => ({ id: `filler ${index}` }));
  const value = fc
    .tuple(fc.array(item), fc.boolean(), fc.array(item))
    .map(([head, long, tail]) => ({ items: [...head, ...(long ? filler : []), ...tail] }));
  fc.assert(
    fc.property(fc.array(value, { minLength: 2, maxLength: 5 }), (drawn) => {
      const values = frozen(drawn.map((one, turn) => ({ ...saved(one), turn })));
      let now = { value: values.at(-1), history: historyOf(values) };
      const go = (direction) => {
        now = travel(direction, frozen(history.parse(saved(now.history))), frozen(now.value), anything).value;
        return now.value;
      };
      for (const earlier of values.slice(0, -1).reverse()) expect(go('undo')).toEqual(earlier);
      for (const later of values.slice(1)) expect(go('redo')).toEqual(later);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a new edit ends redo, and an edit that changes nothing does not', () => {
  const undone = travel('undo', historyOf([{ n: 1 }, { n: 2 }, { n: 3 }]), { n: 3 }, anything).value.history;
  expect(labelsOf(undone)).toEqual({ undo: 'Edit 0', redo: 'Edit 1' });
  expect(record(undone, { n: 2 }, { n: 2, gone: undefined }, { label: 'Nothing' })).toBe(undone);
  expect(labelsOf(record(undone, { n: 2 }, { n: 9 }, { label: 'Nine' }))).toEqual({ undo: 'Nine', redo: null });
  expect(travel('redo', NO_HISTORY, {}, anything)).toEqual({ ok: false, error: 'There is nothing to redo.' });
});

test('consecutive edits with one key are one step, and none if they end where they began', () => {
  const typing = () => ({ label: 'Rename', merge: 'name' });
  const names = (...all) => all.map((name) => ({ name }));
  const past = historyOf(names('', 'Z', 'Zo', 'Zod'), typing);
  expect(past.undo).toHaveLength(1);
  expect(travel('undo', past, { name: 'Zod' }, anything).value.value).toEqual({ name: '' });
  expect(historyOf(names('', 'Z', ''), typing)).toEqual(NO_HISTORY);
  expect(historyOf(names('', 'Z', 'Zo'), (index) => ({ label: 'Rename', merge: `${index}` })).undo).toHaveLength(2);
});

test('a hand edit stops the step that it collides with, and survives any other', () => {
  const past = historyOf([
    { name: 'Moon', walls: [{ id: 'a', x: 1 }] },
    { name: 'Moon', walls: [{ id: 'a', x: 2 }] },
  ]);
  const error = '“Edit 0” cannot be undone: what it changed has since been edited outside the app.';
  for (const walls of [[{ id: 'a', x: 7 }], [], null])
    expect(travel('undo', past, { name: 'Moon', walls }, anything)).toEqual({ ok: false, error });
  expect(travel('undo', past, { name: 'Mars', walls: [{ id: 'a', x: 2 }] }, anything).value.value).toEqual({
    name: 'Mars',
    walls: [{ id: 'a', x: 1 }],
  });
});

test('a step that is damaged, or that leads to an invalid value, is refused', () => {
  const schema = z.object({ n: z.number() });
  for (const delta of ['{', '{"n":[1,"one"]}'])
    expect(travel('undo', { undo: [{ label: 'Edit', delta }], redo: [] }, { n: 1 }, schema).ok).toBe(false);
});

test('the oldest steps go beyond the caps, and the latest stays whatever its size', () => {
  const many = historyOf(Array.from({ length: HISTORY_CAP.steps + 3 }, (_, n) => ({ n })));
  expect([many.undo.length, many.undo[0].label]).toEqual([HISTORY_CAP.steps, 'Edit 2']);
  const huge = historyOf([{ text: '' }, { text: 'a' }, { text: 'b'.repeat(HISTORY_CAP.characters) }]);
  expect(huge.undo.map(({ label }) => label)).toEqual(['Edit 1']);
});

test('removing both ends of 5,000 walls stores only those two', () => {
  const walls = Array.from({ length: 5000 }, (_, x) => ({ id: `w${x}`, x }));
  const [{ delta }] = historyOf([{ walls }, saved({ walls: walls.slice(1, -1) })]).undo;
  expect(JSON.parse(delta)).toEqual({ walls: { _t: 'a', 0: [walls[0]], 4999: [walls[4999]] } });
});
