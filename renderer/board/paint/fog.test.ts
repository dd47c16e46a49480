import { expect, test } from 'vitest';
import { labelledMarkers } from './fog';

const markerAt = (x, y) => ({ turn: 1, figure: { base: { diameter: 4 }, at: [x, y, 0] } });

test('a marker that is out of view has no label', () => {
  const viewport = { camera: { x: 0, y: -200, scale: 10 }, view: { width: 500, height: 200 }, badge: 20 };
  const [above, inside, atEdge, below, beside] = [
    [9, 5],
    [9, 30],
    [20, 41],
    [9, 55],
    [58, 30],
  ].map(([x, y]) => markerAt(x, y));
  const scene = {
    table: { width: 60, height: 60 },
    figures: [],
    fog: { markers: [above, inside, atEdge, below, beside] },
  };
  expect(labelledMarkers(viewport, scene)).toEqual([inside, atEdge]);
});
