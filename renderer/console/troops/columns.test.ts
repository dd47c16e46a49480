import { expect, test } from 'vitest';
import { COLUMNS } from './columns';
import { NEW_TROOP } from './roster-edits';

const OTHER = { ...NEW_TROOP, name: 'Tanks' };
const column = (label) => COLUMNS.find((each) => each.label === label);
const typing = (label, text) => column(label).read(text, NEW_TROOP, [NEW_TROOP, OTHER]);

test.each([
  ['2D6 H', 161 / 36],
  ['2d6 low', 91 / 36],
  ['d6 d8 (A)', 8],
])('%s does %f damage on average', (dice, average) => {
  const troop = { ...NEW_TROOP, ...typing('vs Walker', dice).value };
  expect(column('vs Walker').average(troop)).toBeCloseTo(average);
  expect(troop.attack.I).toEqual(NEW_TROOP.attack.I);
});

test('every cell reads back what it shows', () => {
  const troop = { ...NEW_TROOP, move: 3.175, base: { diameter: 2.5 }, range: 30 };
  for (const each of [troop, NEW_TROOP, { ...NEW_TROOP, base: { width: 25, depth: 10 } }]) {
    for (const { read, show } of COLUMNS) expect(each).toMatchObject(read(show(each), each, [each]).value);
  }
});

test('a new type brings its silhouette, unless another was chosen', () => {
  expect(typing('Type', 'w').value).toEqual({ type: 'W', silhouette: 'walker' });
  expect(column('Type').read('w', { ...NEW_TROOP, silhouette: 'artillery' }, []).value).toEqual({ type: 'W' });
});

test('two troops cannot share a name', () => {
  expect(typing('Name', ' Tanks ').error).toMatch('another troop');
});
