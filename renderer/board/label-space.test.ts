import { expect, test } from 'vitest';
import { LabelSpace } from './label-space';

const view = { width: 400, height: 400 };
const size = { width: 100, height: 20 };
const subjectAt = (left: number) => ({ left, top: 190, right: left + 20, bottom: 210 });

test('a callout goes east of its subject', () => {
  expect(new LabelSpace(view, []).beside(size, subjectAt(190), 5)).toMatchObject({ left: 215, top: 190 });
});

test('by the east edge it goes west rather than cover its subject', () => {
  expect(new LabelSpace(view, []).beside(size, subjectAt(370), 5)).toMatchObject({ right: 365, top: 190 });
});

test('labels keep off figures and off each other', () => {
  const space = new LabelSpace(view, [subjectAt(250)]);
  expect(space.beside(size, subjectAt(190), 5)).toMatchObject({ right: 185, top: 190 });
  expect(space.beside(size, subjectAt(190), 5)).toMatchObject({ left: 150, bottom: 185 });
});

test('a label is pulled inside the view', () => {
  expect(new LabelSpace(view, []).among(size, [[-50, 999]])).toEqual({ left: 4, top: 376, right: 104, bottom: 396 });
});

test('with no clear place, a label covers a figure before another label', () => {
  const space = new LabelSpace(view, [{ left: 50, top: 290, right: 150, bottom: 310 }]);
  space.among(size, [[100, 100]]);
  const [halfOnTheLabel, onTheFigure] = [
    [150, 100],
    [100, 300],
  ];
  expect(space.among(size, [halfOnTheLabel, onTheFigure])).toMatchObject({ left: 50, top: 290 });
});
