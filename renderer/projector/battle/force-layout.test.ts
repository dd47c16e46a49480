import { expect, test } from 'vitest';
import { forceLayout } from './force-layout';

test('six units have their names, and seven do not', () => {
  expect(forceLayout(6, 15)).toEqual({ style: 'full', columns: 1, rowHeight: 2.5, shown: 6 });
  expect(forceLayout(7, 15).style).toBe('compact');
});

test('six units keep their names but lose their damage tracks when a large roll takes their room', () => {
  expect(forceLayout(6, 9)).toMatchObject({ style: 'named', rowHeight: 1.5 });
});

test('sixty units fit in five columns of twelve', () => {
  expect(forceLayout(60, 15)).toEqual({ style: 'chip', columns: 5, rowHeight: 1.25, shown: 60 });
});

test('where they cannot all fit, the last cell is left to count the rest', () => {
  expect(forceLayout(60, 10).shown).toBe(39);
});
