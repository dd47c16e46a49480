import { expect, test } from 'vitest';
import { boxesMeet } from '#shared/geometry/points';
import { referencesIn, scaleBarIn } from './references';
import { placeCaptions } from './captions';
import { terrainNamesIn } from './terrain-names';

const view = { width: 600, height: 600 };
const whole = { camera: { x: 0, y: 0, scale: 10 }, view, badge: 18 };
const piece = (kind, left, top, size, details = {}) => ({
  kind,
  outline: [
    [left, top],
    [left + size, top],
    [left + size, top + size],
    [left, top + size],
  ],
  ...details,
});
const tableWith = (...terrain) => ({ width: 60, height: 60, terrain, walls: [] });
const named = (viewport) =>
  referencesIn(viewport, tableWith())
    .map(({ text }) => text)
    .join(' ');
const namesOn = (table, figures = []) =>
  placeCaptions(
    terrainNamesIn(whole, table, (text) => ({ text, width: 7 * text.length })),
    figures,
  );

test('the whole table has every letter and number', () => {
  expect(named(whole)).toBe('A B C D E F G H I J K L 1 2 3 4 5 6 7 8 9 10 11 12');
});

test('a close-up keeps the references of what it shows in view, and a scale bar that fits', () => {
  // From 27 to 34.5 cm, both ways.
  const close = { ...whole, camera: { x: -2160, y: -2160, scale: 80 } };
  expect(named(close)).toBe('F G 6 7');
  expect(
    referencesIn(close, tableWith())
      .flatMap(({ places }) => Object.values(places[0]))
      .every((pixel) => pixel > 0 && pixel < 600),
  ).toBe(true);
  expect(scaleBarIn(close, tableWith())).toMatchObject({ text: '1 cm', bar: 80 });
});

test('the scale bar makes way for a rank of units along the foot', () => {
  const rank = { left: 0, top: 560, right: 600, bottom: 600 };
  const placeWith = (units) => placeCaptions([scaleBarIn(whole, tableWith())], units)[0].box;
  expect([[], [rank]].map((units) => boxesMeet(placeWith(units), rank))).toEqual([true, false]);
});

test('on a tiny board, names are skipped so that they do not run together', () => {
  expect(named({ ...whole, camera: { x: 0, y: 0, scale: 2 } })).toMatch(/^A C E G I K /);
});

test('terrain goes by its name or its kind, but for roads and scraps', () => {
  const table = tableWith(
    piece('wood', 10, 10, 10),
    piece('road', 30, 10, 10),
    piece('rock', 45, 10, 1),
    piece('rock', 30, 40, 1, { name: 'The Needle' }),
  );
  expect(namesOn(table).map(({ text }) => text)).toEqual(['The Needle', 'Wood']);
});

test('a name makes way for a unit, and goes if there is no room', () => {
  const table = tableWith(piece('town', 20, 20, 10));
  const [{ box: usual }] = namesOn(table);
  const [{ box: moved }] = namesOn(table, [usual]);
  expect(boxesMeet(usual, moved)).toBe(false);
  expect(namesOn(table, [{ left: 100, top: 100, right: 400, bottom: 400 }])).toEqual([]);
});

test('a name that is pushed off its piece does not stand over the next one', () => {
  const table = tableWith(piece('town', 20, 20, 10, { name: 'Tolliver' }), piece('rock', 20, 32.5, 10));
  const [{ box }] = namesOn(table, [{ left: 200, top: 200, right: 300, bottom: 300 }]);
  expect(box.bottom).toBeLessThan(200);
});

test('a letter that a unit would cover goes to the far edge, and all stand off the table if there is room', () => {
  const placeOfA = (viewport, figures) => placeCaptions(referencesIn(viewport, tableWith()), figures)[0].box;
  expect(placeOfA(whole, []).bottom).toBeLessThan(50);
  expect(placeOfA(whole, [{ left: 0, top: 0, right: 50, bottom: 50 }]).top).toBeGreaterThan(550);
  expect(placeOfA({ ...whole, camera: { x: 50, y: 50, scale: 8 } }, []).bottom).toBeLessThan(50);
});

test('a letter steps aside within its column before it goes to the far edge', () => {
  const badge = { left: 0, top: 0, right: 28, bottom: 30 };
  const [{ box }] = placeCaptions(referencesIn(whole, tableWith()), [badge]);
  expect([box.left >= 28, box.right <= 50, box.bottom < 50]).toEqual([true, true, true]);
});

test('a long name at the table’s edge is moved in', () => {
  const [{ box }] = namesOn(tableWith(piece('town', 55, 20, 5, { name: 'Flight Control Tower' })));
  expect(box.right).toBeLessThanOrEqual(600);
});

test('a piece that is mostly out of view is not named on the bare ground beside it', () => {
  const namesFrom = (x) =>
    terrainNamesIn({ ...whole, camera: { x, y: 0, scale: 20 } }, tableWith(piece('wood', 0, 10, 10)), (text) => ({
      text,
      width: 40,
    })).flatMap(({ places }) => places);
  expect(namesFrom(-120)).not.toEqual([]);
  expect(namesFrom(-190)).toEqual([]);
});
