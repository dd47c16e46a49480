import { expect, test } from 'vitest';
import type { Point } from '#shared/geometry/points';
import { linesOf, spanAt } from './name-layout';

const upTo = (letters: number) => (line: string) => [...line].length <= letters;

test.each([
  ['Dock Rat', 8, ['Dock Rat']],
  ['Ravenous Bugblatter Beast', 16, ['Ravenous', 'Bugblatter Beast']],
  ['Ravenous Bugblatter Beast', 12, ['Ravenous', 'Bugblatter…']],
  ['Featherstonehaugh', 8, ['Feather…']],
  ['🚀🚀🚀🚀 Jr', 3, ['🚀🚀…', 'Jr']],
])('“%s” in lines of %i letters', (name, letters, lines) => {
  expect(linesOf(name, upTo(letters))).toEqual(lines);
});

test('neighbours share the gap between them, and each keeps the room on its free side', () => {
  const left: Point = [400, 100];
  const right: Point = [500, 110];
  const below: Point = [410, 200];
  const spans = [left, right, below].map((place) => spanAt(place, [left, right, below], 16, 1000));
  expect(spans).toEqual([
    [296, 449],
    [451, 604],
    [306, 514],
  ]);
});

test('a name stops at the edge of the view, and keeps some room in a crowd', () => {
  const place: Point = [40, 100];
  expect(spanAt(place, [place, [42, 100]], 16, 1000)).toEqual([0, 68]);
});
