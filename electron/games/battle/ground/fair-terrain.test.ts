import fc from 'fast-check';
import { expect, test } from 'vitest';
import { table as tableSchema } from '#shared/battle/model';
import { fairTerrain } from '#shared/battle/terrain/generator';
import { isRoad } from '#shared/battle/terrain/kinds';
import { zoneBox } from '#shared/battle/zones';
import { boxAround, boxesMeet } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';
import { publishedRules } from '../content/catalogue';
import { impassableUnder } from './collisions';

function scattered({ width, height, edges, share, seed }, id = 'pitched-battle') {
  const rules = publishedRules(id);
  const depth = share * (edges[0] === 'north' ? height : width);
  rules.sides.red.zone = { edge: edges[0], depth };
  rules.sides.blue.zone = { edge: edges[1], depth };
  const bare = { width, height, terrain: [], walls: [] };
  const zones = ['red', 'blue'].map((side) => zoneBox(bare, rules.sides[side].zone));
  return { table: { ...bare, terrain: fairTerrain({ table: bare, rules }, seed) }, zones };
}

const side = fc.integer({ min: 20, max: 360 });
const layouts = fc.record({
  width: side,
  height: side,
  edges: fc.constantFrom(['north', 'south'], ['west', 'east']),
  share: fc.constantFrom(0.1, 0.25, 0.4),
  seed: fc.integer({ min: 1, max: 99_999 }),
});
const onAnyTable = (check, numRuns = 60) =>
  fc.assert(
    fc.property(layouts, (layout) => void check(scattered(layout))),
    { seed: 5, numRuns },
  );
const USUAL = { width: 60, height: 60, edges: ['north', 'south'], share: 0.25 };

test('each piece is matched by one like it half a turn round, so both players face the same table', () => {
  onAnyTable(({ table: { width, height, terrain } }) => {
    const traits = ({ kind, going, sight, raised, cover, objective }) =>
      [kind, going, sight, raised, cover, objective].join();
    const isImage = (piece, other) =>
      traits(piece) === traits(other) &&
      piece.outline.every(([x, y]) => other.outline.some(([u, v]) => Math.hypot(width - x - u, height - y - v) < 0.01));
    expect(terrain.length).toBeGreaterThanOrEqual(3);
    expect(terrain.filter((piece) => !terrain.some((other) => isImage(piece, other)))).toEqual([]);
  });
});

test('pieces lie on the table, clear of one another, and nothing impassable is in a zone', () => {
  onAnyTable(({ table, zones }) => {
    const { width, height, terrain } = tableSchema.parse(table);
    expect(new Set(terrain.map(({ id }) => id)).size).toBe(terrain.length);
    const faulty = terrain.filter(
      (piece) =>
        piece.outline.some(([x, y]) => x < 0 || y < 0 || x > width || y > height) ||
        terrain.some(
          (other) =>
            other !== piece &&
            !(isRoad(piece) && isRoad(other)) &&
            piece.outline.some((corner) => covers(other.outline, corner)),
        ) ||
        (piece.going === 'impassable' && zones.some((zone) => boxesMeet(zone, boxAround(piece.outline)))),
    );
    expect(faulty).toEqual([]);
  }, 30);
});

test('a base 5 cm across can get from the table’s corner to the objective, and to the corner opposite', () => {
  onAnyTable(({ table }) => {
    const STEP = 1.5;
    const [columns, rows] = [table.width, table.height].map((length) => Math.floor((length - 5) / STEP) + 1);
    const pointOf = (cell) => [2.5 + (cell % columns) * STEP, 2.5 + Math.floor(cell / columns) * STEP];
    const reached = new Set([0]);
    for (const cell of reached) {
      const sideways = [cell % columns > 0 ? cell - 1 : -1, cell % columns < columns - 1 ? cell + 1 : -1];
      for (const next of [...sideways, cell - columns, cell + columns]) {
        if (next < 0 || next >= columns * rows || reached.has(next)) continue;
        if (impassableUnder(table, { core: [pointOf(next)], radius: 2.5 }).length === 0) reached.add(next);
      }
    }
    const [objective, ...others] = table.terrain.filter((piece) => piece.objective);
    expect(others).toEqual([]);
    expect([...reached].some((cell) => covers(objective.outline, pointOf(cell)))).toBe(true);
    expect(reached.has(columns * rows - 1)).toBe(true);
  }, 15);
});

test('on the published table the objective is a crossroads, hill or town 10 to 15 cm across, among a fair spread', () => {
  for (let seed = 1; seed <= 50; seed++) {
    const [centrepiece, ...rest] = scattered({ ...USUAL, seed }).table.terrain;
    const { left, top, right, bottom } = boxAround(centrepiece.outline);
    expect(['crossroads', 'hill', 'town']).toContain(centrepiece.kind);
    expect(Math.min(right - left, bottom - top)).toBeGreaterThanOrEqual(10);
    expect(Math.max(right - left, bottom - top)).toBeLessThanOrEqual(15);
    expect(rest.filter((piece) => !isRoad(piece)).length).toBeGreaterThanOrEqual(6);
  }
});

test('a seed always gives the same terrain, and there is no objective where none counts', () => {
  expect(scattered({ ...USUAL, seed: 7 })).toEqual(scattered({ ...USUAL, seed: 7 }));
  expect(scattered({ ...USUAL, seed: 7 })).not.toEqual(scattered({ ...USUAL, seed: 8 }));
  expect(scattered({ ...USUAL, seed: 7 }, 'breakthrough').table.terrain.some(({ objective }) => objective)).toBe(false);
});
