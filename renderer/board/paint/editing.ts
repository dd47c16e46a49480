import type { Table } from '#shared/battle/model';
import { boxAround, type Box, type Point } from '#shared/geometry/points';
import { allToView, toView } from '../camera';
import type { Lens } from '../figure-layout';
import { handlesOf, type Handle } from '../handles';
import type { Mark } from '../marks';
import { casedStroke, disc, fill, isolated, stroke, trace, unitOf, type Pen } from './pen';
import { paintRoundel } from './signs';
import { paintFeatures } from './terrain/table';
import { theme, toneColour } from './theme';

/** Terrain in the hand is painted apart from the rest, so that a drag never repaints the table. */
export function paintLifted(
  pen: Pen,
  lens: Lens,
  table: Table,
  { terrain, walls }: Extract<Mark, { kind: 'lifted' }>,
): void {
  paintFeatures(pen, lens.camera, lens.view, { ...table, terrain, walls });
}

function paintCorner(pen: Pen, [x, y]: Point, unit: number, colour: string): void {
  pen.beginPath();
  pen.roundRect(x - 5 * unit, y - 5 * unit, 10 * unit, 10 * unit, 2 * unit);
  fill(pen, colour);
  stroke(pen, theme('ink'), 1.6 * unit);
}

function paintHandle(pen: Pen, lens: Lens, { is, at }: Handle, chosen: boolean): void {
  const unit = unitOf(lens);
  const centre = toView(lens.camera, at);
  if (is === 'corner') paintCorner(pen, centre, unit * (chosen ? 1.25 : 1), theme(chosen ? 'go' : 'paper'));
  else if (is === 'new-corner') disc(pen, centre, 3.6 * unit, theme('go'));
  else paintRoundel(pen, is, centre, 18 * unit, theme('go'), 3);
}

/** Gives the pixels that it takes up. */
export function paintOutlineMark(pen: Pen, lens: Lens, mark: Extract<Mark, { kind: 'outline' }>): Box {
  const { points, closed, tone, grips, corner } = mark;
  const unit = unitOf(lens);
  const pixels = allToView(lens.camera, points);
  isolated(pen, () => {
    pen.lineCap = 'round';
    trace(pen, pixels);
    if (closed) pen.closePath();
    casedStroke(pen, toneColour(tone), (grips ? 2.2 : 1.4) * unit, 0.6 * unit);
  });
  if (!grips) return boxAround(pixels, 4 * unit);
  const handles = handlesOf(points, closed, lens.camera.scale).filter(({ is }) => grips === 'all' || is === grips);
  for (const handle of handles) {
    if (handle.is === 'turn') {
      const [x, y] = toView(lens.camera, handle.at);
      trace(pen, [
        [x, y],
        [x, boxAround(pixels).top],
      ]);
      stroke(pen, theme('go'), 1.4 * unit);
    }
    paintHandle(pen, lens, handle, handle.index === corner);
  }
  return boxAround([...pixels, ...handles.map(({ at }) => toView(lens.camera, at))], 6 * unit);
}
