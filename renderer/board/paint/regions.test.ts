import { expect, test, vi } from 'vitest';
import { covered, LabelSpace } from '../label-space';
import { referencesIn } from '../captions/references';
import { paintRegionLabels } from './regions';

vi.mock('./theme', () => ({ theme: () => '#000' }));
vi.mock('./labels', () => ({ paintLabel: (_ctx, _viewport, _label, place) => place({ width: 400, height: 50 }) }));

test.each(['north', 'west'])('the label of an exit to the %s covers no grid reference', (edge) => {
  const viewport = { camera: { x: 0, y: 0, scale: 18 }, view: { width: 1080, height: 1080 }, badge: 40 };
  const table = { width: 60, height: 60 };
  const references = referencesIn(viewport, table).map(({ places }) => places[0]);
  const space = new LabelSpace(viewport.view, []);
  for (const box of references) space.reserve(box);
  paintRegionLabels(null, viewport, { table, zones: [], exits: [{ side: 'blue', edge }] }, space);
  expect(covered(space.reserved.at(-1), references)).toBe(0);
});
