import { expect, test } from 'vitest';
import { faceFor } from '#shared/scuffle/faces';
import { ASTRONAUT, BACKDROPS, CREATURES, FACE_PARTS } from '#shared/scuffle/looks';
import { backdropUrl } from './backdrop';
import { portraitUrl } from './portrait';

const face = (changes) => ({ ...faceFor(0), parts: { ...ASTRONAUT, helmet: 'none', ...changes } });

function expectAllDifferent(urls) {
  expect(new Set(urls).size).toBe(urls.length);
  for (const url of urls) expect(decodeURIComponent(url)).not.toMatch(/undefined|NaN|=""|\[object/);
}

test.each(Object.keys(FACE_PARTS))('every %s is a drawing of its own', (part) =>
  expectAllDifferent(FACE_PARTS[part].map((name) => portraitUrl(face({ [part]: name })))),
);

test('every head has three moods, every creature two, and every backdrop its own drawing', () =>
  expectAllDifferent([
    ...FACE_PARTS.head.flatMap((head) => ['ready', 'cheer', 'out'].map((mood) => portraitUrl(face({ head }), mood))),
    ...CREATURES.flatMap((creature) =>
      ['ready', 'out'].map((mood) => portraitUrl({ kind: 'creature', creature, colour: '#93d84e' }, mood)),
    ),
    ...BACKDROPS.map(backdropUrl),
  ]));

test('a face from format 1 is an astronaut in its old colours', () => {
  const old = { kind: 'face', suit: '#111111', skin: '#222222', hair: '#333333' };
  expect(portraitUrl(old)).toBe(portraitUrl({ ...old, parts: ASTRONAUT }));
  expect(decodeURIComponent(portraitUrl(old)).match(/#(111111|222222|333333)/g)).toEqual(
    expect.arrayContaining(['#111111', '#222222', '#333333']),
  );
});
