import { clamp } from '#shared/clamp';
import {
  between,
  boxAround,
  boxOver,
  consecutive,
  distance,
  type Box,
  type Point,
  type Pose,
} from '#shared/geometry/points';
import { allToView, toView, visibleBox, type Size } from '../camera';
import { baseBox, type Lens } from '../figure-layout';
import type { LabelSpace } from '../label-space';
import type { Mark, Tone } from '../marks';
import { paintOutlineMark } from './editing';
import { paintMiniature, traceBase } from './figures';
import { paintLabel, type Label } from './labels';
import { casedStroke, disc, faded, isolated, stroke, trace, unitOf, type Pen } from './pen';
import { paintRoundel } from './signs';
import { theme, toneColour } from './theme';

type Of<Kind extends Mark['kind']> = Extract<Mark, { kind: Kind }>;

const toned = (text: string, tone: Tone): Label =>
  tone === 'plain'
    ? { text, ink: theme('text'), ground: theme('bg') }
    : { text, ink: theme('ink'), ground: toneColour(tone) };

/** A ghost that has left both the table and the view waits at the view's edge, where half of it shows. */
function ghostPose(lens: Lens, table: Size, [x, y, degrees]: Pose): Pose {
  const { left, top, right, bottom } = visibleBox(lens.camera, lens.view);
  return [
    clamp(x, Math.min(0, left), Math.max(table.width, right)),
    clamp(y, Math.min(0, top), Math.max(table.height, bottom)),
    degrees,
  ];
}

function paintGhost(pen: Pen, lens: Lens, { figure, tone }: Of<'ghost'>, at: Pose): Box {
  const unit = unitOf(lens);
  faded(pen, 0.78, () => paintMiniature(pen, lens, figure, at));
  traceBase(pen, lens, figure.base, at, 3.5 * unit);
  casedStroke(pen, toneColour(tone), 2.4 * unit, unit, tone === 'refuse' ? [5 * unit, 3 * unit] : []);
  const { left, top, right, bottom } = baseBox(lens, figure.base, at);
  return boxAround(
    [
      [left, top],
      [right, bottom],
    ],
    6 * unit,
  );
}

function paintDot(pen: Pen, lens: Lens, at: Point, colour: string): Box {
  const unit = unitOf(lens);
  const centre = toView(lens.camera, at);
  disc(pen, centre, 5.5 * unit, colour);
  stroke(pen, theme('ink'), 2 * unit);
  return boxAround([centre], 7 * unit);
}

function paintBan(pen: Pen, lens: Lens, at: Point): Box {
  const centre = toView(lens.camera, at);
  const size = 24 * unitOf(lens);
  paintRoundel(pen, 'ban', centre, size, theme('refuse'));
  return boxAround([centre], size / 2);
}

function labelLine(pen: Pen, lens: Lens, { from, to, tone, label = '' }: Of<'line'>, space: LabelSpace): void {
  const spot = (share: number): Point => toView(lens.camera, between(from, to, share));
  paintLabel(pen, lens, toned(label, tone), (size) =>
    space.among(size, [spot(0.5), spot(0.4), spot(0.6), spot(0.3), spot(0.7), ...placesBy(lens, from, to, size)]),
  );
}

/** The places on either side of a line's middle at which a label just clears it. */
function flanks(lens: Lens, from: Point, to: Point, { width, height }: Size): [Point, Point] {
  const length = distance(from, to);
  const [nx, ny] = length === 0 ? [0, 1] : [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
  const reach = (Math.abs(nx) * width + Math.abs(ny) * height) / 2 + 7 * unitOf(lens);
  const [x, y] = toView(lens.camera, between(from, to, 0.5));
  return [
    [x + nx * reach, y + ny * reach],
    [x - nx * reach, y - ny * reach],
  ];
}

/** A short line lies wholly between two bases, so its label needs places further out as well. */
function placesBy(lens: Lens, from: Point, to: Point, size: Size): Point[] {
  const roomy = { width: size.width + 3 * lens.badge, height: size.height + 3 * lens.badge };
  return [...flanks(lens, from, to, size), ...flanks(lens, from, to, roomy)];
}

function labelPath(pen: Pen, lens: Lens, { points, labels }: Of<'path'>, space: LabelSpace): void {
  consecutive(points).forEach(([from, to], leg) => {
    paintLabel(pen, lens, toned(labels[leg] ?? '', 'plain'), (size) =>
      space.among(size, placesBy(lens, from, to, size)),
    );
  });
}

export const liesOver = (mark: Mark): boolean =>
  mark.kind === 'line' ? mark.label !== undefined : ['path', 'ghost', 'blocked', 'stop', 'outline'].includes(mark.kind);

/** The parts of the marks that lie over the figures, with all their labels on top. Gives the pixels that they span. */
export function paintOverMarks(pen: Pen, lens: Lens, table: Size, marks: readonly Mark[], space: LabelSpace): Box {
  const spans: Box[] = [];
  const callouts: { subject: Box; label: Label }[] = [];
  for (const mark of marks) {
    if (mark.kind === 'path') {
      const pixels = allToView(lens.camera, mark.points);
      spans.push(boxAround(pixels));
      isolated(pen, () => {
        pen.lineCap = 'round';
        trace(pen, pixels);
        casedStroke(pen, theme('paper'), 3 * unitOf(lens), unitOf(lens));
      });
      for (const point of mark.points.slice(1, -1)) space.reserve(paintDot(pen, lens, point, theme('paper')));
    } else if (mark.kind === 'outline') {
      const subject = paintOutlineMark(pen, lens, mark);
      spans.push(subject);
      if (mark.label) callouts.push({ subject, label: toned(mark.label, mark.tone) });
    } else if (mark.kind === 'ghost') {
      const subject = paintGhost(pen, lens, mark, ghostPose(lens, table, mark.at));
      const icon = mark.tone === 'refuse' ? 'ban' : undefined;
      callouts.push({ subject, label: { ...toned(mark.label ?? '', mark.tone), icon } });
    }
  }
  for (const mark of marks) {
    if (mark.kind === 'stop') space.reserve(paintDot(pen, lens, mark.at, theme('go')));
    if (mark.kind === 'blocked')
      callouts.push({ subject: paintBan(pen, lens, mark.at), label: toned(mark.label ?? '', 'refuse') });
  }

  for (const { subject } of callouts) space.reserve(subject);
  for (const mark of marks) {
    if (mark.kind === 'line') labelLine(pen, lens, mark, space);
    if (mark.kind === 'path') labelPath(pen, lens, mark, space);
  }
  for (const { subject, label } of callouts)
    paintLabel(pen, lens, label, (size) => space.beside(size, subject, 8 * unitOf(lens)));
  return boxOver([...spans, ...space.reserved]);
}
