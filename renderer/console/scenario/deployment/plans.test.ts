import { expect, test } from 'vitest';
import { withZoneEdge } from './plans';

const scenario = {
  table: { width: 120, height: 60 },
  rules: { sides: { red: { zone: { edge: 'north', depth: 15 } } } },
  readyForces: { red: [{ profile: 'Rifles', at: [30, 5, 0] }], blue: [] },
};

test.each([
  ['east', [115, 15, 90]],
  ['south', [90, 55, 180]],
  ['west', [5, 45, 270]],
])('a force that changes to the %s edge keeps its formation, and can come back', (edge, at) => {
  const moved = withZoneEdge(scenario, 'red', edge);
  expect(moved.readyForces.red[0].at).toEqual(at);
  expect(withZoneEdge(moved, 'red', 'north')).toEqual(scenario);
});
