import { expect, test } from 'vitest';
import { fromText, packWalls, signatureOf, toText, unpackWalls } from './packed-walls';

const wallsOf = (count) => Array.from({ length: count }, (_, n) => ({ id: `w${n}`, points: [[n, 0]], door: null }));
const sent = (message) => unpackWalls(structuredClone(packWalls(message)));

test('a message arrives as it was sent, and the original is untouched', () => {
  const make = () => ({ scenes: [{ table: { walls: wallsOf(200) } }, { walls: wallsOf(1) }], bytes: Uint8Array.of(7) });
  const message = make();
  expect(sent(message)).toEqual(make());
  expect(message).toEqual(make());
});

test('unchanged walls arrive as the same list, and changed ones do not', () => {
  const walls = wallsOf(200);
  const first = sent({ turn: 1, walls }).walls;
  expect(sent({ turn: 2, walls }).walls).toBe(first);
  expect(sent({ walls: walls.with(3, { ...walls[3], door: 'open' }) }).walls[3].door).toBe('open');
});

test('as text, a message arrives whole, and walls that it holds twice travel once, unescaped', () => {
  const walls = wallsOf(200);
  const message = {
    note: 'two\nlines',
    tables: [{ walls }, { walls }, { walls: wallsOf(300) }, { walls: wallsOf(1) }],
  };
  expect(fromText(toText(message))).toEqual(message);
  expect(toText(message).split('\n').slice(1)).toEqual([JSON.stringify(walls), JSON.stringify(wallsOf(300))]);
  expect(fromText(toText({ turn: 2, walls })).walls).toBe(sent({ turn: 1, walls }).walls);
});

test('a signature follows what the walls are, and not which list holds them', () => {
  const first = signatureOf({ walls: wallsOf(200) });
  expect(signatureOf({ walls: wallsOf(200) })).toBe(first);
  expect(signatureOf({ walls: wallsOf(201) })).not.toBe(first);
});
