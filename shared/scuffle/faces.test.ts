import { expect, test } from 'vitest';
import { seeded } from '../random';
import { faceFor, freeFace, randomFace, withParts } from './faces';
import { FACE_PARTS } from './looks';
import { hero } from './model';
import { newHero } from './sheets';

test('the first eight heroes each have another head, and thirty all look different', () => {
  const crew = [];
  while (crew.length < 30) crew.push(newHero('id', 'Name', freeFace(crew)));
  const parts = crew.map(({ portrait }) => portrait.parts);
  expect(new Set(parts.slice(0, 8).map(({ head }) => head)).size).toBe(8);
  expect(new Set(parts.map((each) => JSON.stringify(each))).size).toBe(30);
});

test('a hero who joins after another has left is nobody’s twin', () => {
  expect(freeFace([0, 2].map((index) => ({ portrait: faceFor(index) })))).toBe(1);
});

test('shuffling reaches every part, and gives only faces that can be saved', () => {
  const random = seeded(1);
  const faces = Array.from({ length: 500 }, () => randomFace(random));
  for (const portrait of faces) hero.parse({ ...newHero('id', 'Name', 0), portrait });
  for (const [part, names] of Object.entries(FACE_PARTS))
    expect(new Set(faces.map(({ parts }) => parts[part]))).toEqual(new Set(names));
});

test('a skin is kept within a species, and changed with it', () => {
  const face = { kind: 'face', suit: '#62e8bf', skin: '#8d5a3b', hair: '#33203a' };
  expect(withParts(face, { head: 'elder' })).toMatchObject({
    skin: '#8d5a3b',
    parts: { head: 'elder', helmet: 'space' },
  });
  expect(withParts(face, { head: 'tin' }).skin).toBe('#cfd3e0');
});
