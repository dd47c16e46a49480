import { describe, expect, test } from 'vitest';
import { USUAL } from '#shared/battle/terrain/kinds';
import { stamped } from '#shared/battle/terrain/stamps';
import { shifted } from '#shared/battle/terrain/transforms';
import { LOOKS, TERRAIN_KINDS } from '#shared/battle/terms';
import { seeded } from '#shared/random';
import { depthIn } from './relief/field';
import { paintTile } from './tile';
import { tilesOver } from './tiling';

const SCALE = 8;
const ALL = { left: 0, top: 0, right: 360, bottom: 360 };

const tableOf = (look, terrain, walls = [], size = 20) => ({ width: size, height: size, look, terrain, walls });
const pieceOf = (kind, outline) => ({ id: kind, kind, outline, ...USUAL[kind], objective: false });
const paint = (table) =>
  paintTile(table, { scale: SCALE, x: 0, y: 0, width: table.width * SCALE, height: table.height * SCALE });
const gap = (one, other, at, otherAt = at) =>
  Math.max(...[0, 1, 2].map((part) => Math.abs(one[4 * at + part] - other[4 * otherAt + part])));

// prettier-ignore
const HOOK = [[4, 4], [15, 5], [15, 9], [9, 9], [9, 15], [4, 14]];

/** Every kind, and every kind of wall, across the lines between tiles. */
function busyTable(look) {
  const random = seeded(9);
  const terrain = TERRAIN_KINDS.map((kind, index) => {
    const along = 6 + (index % 4) * 9;
    return stamped({ id: kind, kind, at: index < 4 ? [25, along] : [along, 25] }, random);
  });
  // prettier-ignore
  const walls = [
    { id: 'a', door: null, points: [[2, 2], [24, 3], [24, 12]] },
    { id: 'b', door: 'closed', points: [[24, 12], [27, 16]] },
    { id: 'c', door: null, window: true, points: [[5, 24], [6, 28]] },
  ];
  return tableOf(look, terrain, walls, 40);
}

describe.each(LOOKS)('on %s', (look) => {
  test('tiles, each given only what is near it, make the same picture as the whole', () => {
    const table = busyTable(look);
    const whole = paint(table);
    const tiles = tilesOver(table, SCALE, ALL);
    expect(tiles).toHaveLength(4);
    let worst = 0;
    for (const { table: near, pane } of tiles) {
      const part = paintTile(near, pane);
      for (let at = 0; at < pane.width * pane.height; at++) {
        const [x, y] = [pane.x + (at % pane.width), pane.y + Math.floor(at / pane.width)];
        worst = Math.max(worst, gap(part, whole, at, y * 40 * SCALE + x));
      }
    }
    // Rounding differs by a few shades.
    expect(worst).toBeLessThanOrEqual(6);
  });

  test('each kind of piece fills its outline, and leaves the ground away from it bare', () => {
    const bare = paint(tableOf(look, []));
    for (const kind of TERRAIN_KINDS) {
      const painted = paint(tableOf(look, [pieceOf(kind, HOOK)]));
      const counts = { inside: 0, changed: 0, stray: 0 };
      for (let at = 0; at < bare.length / 4; at++) {
        const depth = depthIn(HOOK, [((at % 160) + 0.5) / SCALE, (Math.floor(at / 160) + 0.5) / SCALE]);
        const isChanged = gap(painted, bare, at) > 3;
        if (depth > 0.2) counts.inside++;
        if (depth > 0.2 && isChanged) counts.changed++;
        if (depth < -2.5 && isChanged) counts.stray++;
      }
      expect(counts.changed / counts.inside, kind).toBeGreaterThan(0.9);
      expect(counts.stray, kind).toBe(0);
    }
  });

  test('slivers, repeated corners and pieces off the table leave no hole in the picture', () => {
    // prettier-ignore
    const outlines = [
      [[1, 1], [19, 1.01], [10, 1.02]],
      [[5, 5], [5, 5], [9, 5], [9, 9], [9, 9]],
      [[3, 12], [3.1, 12], [3, 12.1]],
      [[-30, 15], [60, 15], [60, 90], [-30, 90]],
    ];
    for (const kind of TERRAIN_KINDS) {
      const walls = [{ id: 'dot', door: 'open', points: Array(2).fill([15, 8]) }];
      const pixels = new Uint32Array(
        paint(
          tableOf(
            look,
            outlines.map((outline) => pieceOf(kind, outline)),
            walls,
          ),
        ).buffer,
      );
      // What is not a number comes out pure black.
      expect(pixels.filter((pixel) => pixel === 0xff000000).length, kind).toBeLessThan(5);
    }
  });
});

test('a piece looks the same wherever it is moved to', () => {
  const [here, there] = [HOOK, shifted(HOOK, [2, 3])].map((outline) =>
    paint(tableOf('deck', [pieceOf('town', outline)])),
  );
  let alike = 0;
  for (let y = 48; y < 104; y++)
    for (let x = 40; x < 64; x++) alike += Number(gap(here, there, y * 160 + x, (y + 24) * 160 + x + 16) < 12);
  expect(alike / (56 * 24)).toBeGreaterThan(0.97);
});

test('only the tiles round a piece change with it, and its name and rules change none', () => {
  const table = tableOf('dust', [pieceOf('wood', HOOK), pieceOf('rock', shifted(HOOK, [52, 52]))], [], 75);
  const keys = (changed) =>
    tilesOver({ ...table, terrain: [{ ...table.terrain[0], ...changed }, table.terrain[1]] }, SCALE, ALL).map(
      ({ key }) => key,
    );
  const changes = (changed) => keys(changed).flatMap((key, index) => (key === keys({})[index] ? [] : [index]));
  expect(keys({})).toHaveLength(9);
  expect(changes({ outline: shifted(HOOK, [1, 0]) })).toEqual([0]);
  expect(changes({ outline: shifted(HOOK, [26, 0]) })).toEqual([0, 1]);
  expect(changes({ raised: true })).toEqual([0]);
  expect(changes({ name: 'Thicket', going: 'open', objective: true })).toEqual([]);
});
