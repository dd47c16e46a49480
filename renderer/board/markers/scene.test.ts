import { expect, test } from 'vitest';
import { faceFor } from '#shared/scuffle/faces';
import type { Marker } from '#shared/scuffle/views';
import { figureAt } from '../figure-layout';
import { markerScene } from './scene';

const quinn: Marker = {
  id: 'q',
  name: 'Quinn',
  portrait: faceFor(0),
  hero: true,
  out: false,
  at: [10, 10],
  across: 6.5,
};
const viewport = { camera: { x: 0, y: 0, scale: 10 }, view: { width: 640, height: 360 }, badge: 25 };

test('a marker is picked by its portrait, and has no badge at its shoulder', () => {
  const { figures } = markerScene([quinn], { backdrop: null });
  expect(figureAt(viewport, figures, [130, 100])).toBe('q');
  expect(figureAt(viewport, figures, [66, 72])).toBeNull();
});

test('only the markers named are secret', () => {
  const { figures } = markerScene([quinn, { ...quinn, id: 'lurker' }], { backdrop: null }, ['lurker']);
  expect(figures.map(({ marker }) => marker?.secret)).toEqual([false, true]);
});
