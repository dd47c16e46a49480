import { expect, test } from 'vitest';
import { importFile } from '../import-file';
import { imported, line, MAP, mapFile, png } from '../testing/files';

const read = (changes) => imported(mapFile(changes));
const points = (text) => line(text).map(({ x, y }) => [x, y]);
const drawn = (walls) => walls.map((wall) => wall.join(' '));
const base64 = (text) => Buffer.from(text, 'latin1').toString('base64');

test('measures walls, objects and doors from the origin of a cropped export', async () => {
  const map = await read({
    resolution: { ...MAP.resolution, map_origin: { x: 2, y: 12 } },
    line_of_sight: [line('2.1,12 6,12'), line('50,14 51,14')],
    objects_line_of_sight: [line('3,13 4,14')],
    portals: [{ bounds: line('3,13 3,14'), closed: false }, { bounds: line('4,13 4,14') }, { bounds: line('0,0 1,0') }],
  });
  expect(drawn(map.walls)).toEqual(['0.1,0 4,0', '1,1 2,2']);
  expect(map).toMatchObject({
    squares: [4, 3],
    doors: [
      { ends: points('1,1 1,2'), open: true },
      { ends: points('2,1 2,2'), open: false },
    ],
    notices: [expect.stringContaining('1 wall and 1 door are off the picture')],
  });
});

test.each([
  ['1,1 7,1 7,2 1,2', ['1,1 4,1', '4,2 1,2']],
  ['-2,0 6,4', ['0,1 4,3']],
  ['1,1 1,1 2,1 2,1 2,2', ['1,1 2,1 2,2']],
  ['0,3.0001 4,3.0001', ['0,3.0001 4,3.0001']],
  ['-2,1 1,-2', []],
  ['1,1', []],
])('crops the wall %s to the picture', async (wall, expected) => {
  expect(drawn((await read({ line_of_sight: [line(wall)] })).walls)).toEqual(expected);
});

test('takes null lists, pairs for points, and numbers and truths as text', async () => {
  const changes = {
    resolution: { map_size: { x: '4', y: '3' } },
    line_of_sight: null,
    portals: [{ bounds: points('0,1 1,1'), closed: 'false' }],
  };
  expect(await read(changes)).toMatchObject({ walls: [], doors: [{ ends: points('0,1 1,1'), open: true }] });
});

test.each([
  ['png', `data:image/jpeg;base64,${png(12_000, 9000)}`],
  ['jpeg', base64('\xff\xd8\xff\xc0\0\x11\x08\0\x1e\0\x28\x03')],
  ['webp', base64('RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x27\0\0\x1d\0\0')],
])('knows a %s by its bytes', async (format, image) => {
  expect(await read({ image })).toMatchObject({ picture: { format }, findings: [] });
});

test.each(['', null, 'maps/Hall.jpg'])('reads the walls when the picture is %j', async (image) => {
  expect(await read({ image })).toMatchObject({
    picture: null,
    walls: [points('1,1 2,1 2,2.5')],
    findings: [{ kind: 'left-out' }],
  });
});

test.each([
  ['one wall with no list around it', { line_of_sight: line('1,1 2,1') }, { walls: [points('1,1 2,1')] }],
  [
    'a door with a middle and no ends',
    { portals: [{ position: { x: 2, y: 1 }, rotation: Math.PI / 2 }] },
    { doors: [{ ends: points('2,0.5 2,1.5'), open: false }] },
  ],
  ['no size', { resolution: { pixels_per_grid: 50 }, image: png(200, 150) }, { squares: [4, 3] }],
  [
    'its size in pixels',
    { resolution: { map_size: { x: 2000, y: 1500 }, pixels_per_grid: 100 }, image: png(2000, 1500) },
    { squares: [20, 15] },
  ],
])('reads a map that has %s', async (_, changes, expected) => {
  expect(await read(changes)).toMatchObject(expected);
});

test('warns of a picture that is not the shape of the map', async () => {
  expect((await read({ image: png(40, 40) })).notices).toEqual([expect.stringContaining('line up')]);
});

const wallOf = (segments) => [Array.from({ length: segments + 1 }, (_, n) => ({ x: n % 2, y: 1 }))];

test.each([
  [{ resolution: undefined }, /not a Universal VTT map: resolution/],
  [{ line_of_sight: [[{ x: null, y: 1 }]] }, /line_of_sight\[0\]\[0\]\.x/],
  [{ resolution: { map_size: { x: 0, y: 3 } } }, /0 × 3 squares/],
  [{ image: base64('no picture at all') }, /damaged/],
  [{ image: png(16_385, 10) }, /16,385 × 10 pixels; the limit/],
  [{ image: png(13_000, 13_000) }, /150 million/],
  [{ line_of_sight: wallOf(50_000) }, /limit of 50,000/],
])('refuses a faulty map (%#)', async (changes, problem) => {
  expect((await read(changes)).problems).toEqual([expect.stringMatching(problem)]);
});

test('refuses far too many points before it parses them', async () => {
  const { problems } = await imported(Buffer.from('{'.repeat(400_000)), {}, 'huge.DD2VTT');
  expect(problems).toEqual([expect.stringContaining('limit of 50,000')]);
});

test('a picture that is named as a map is said to be a picture', async () => {
  const { findings } = await importFile('cave.dd2vtt', Buffer.from(MAP.image, 'base64'));
  expect(findings).toMatchObject([
    { kind: 'problem', message: expect.stringMatching(/^It is a picture \(PNG\), not a/) },
  ]);
});
