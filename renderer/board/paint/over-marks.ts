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
import { baseBox, type Viewport } from '../figure-layout';
import type { LabelSpace } from '../label-space';
import type { Mark, Tone } from '../marks';
import { paintOutlineMark } from './editing';
import { paintMiniature, traceBase } from './figures';
import { paintLabel, type Label } from './labels';
import { outlinedStroke, disc, faded, isolated, stroke, trace, unitOf } from './canvas';
import { paintIconDisc } from './signs';
import { theme, toneColour } from './theme';

type Of<Kind extends Mark['kind']> = Extract<Mark, { kind: Kind }>;

const toned = (text: string, tone: Tone): Label =>
  tone === 'plain'
    ? { text, ink: theme('text'), ground: theme('bg') }
    : { text, ink: theme('ink'), ground: toneColour(tone) };

/** A ghost that has left both the table and the view waits at the view's edge, where half of it shows. */
function ghostPose(viewport: Viewport, table: Size, [x, y, degrees]: Pose): Pose {
  const { left, top, right, bottom } = visibleBox(viewport.camera, viewport.view);
  return [
    clamp(x, Math.min(0, left), Math.max(table.width, right)),
    clamp(y, Math.min(0, top), Math.max(table.height, bottom)),
    degrees,
  ];
}

function paintGhost(ctx: CanvasRenderingContext2D, viewport: Viewport, { figure, tone }: Of<'ghost'>, at: Pose): Box {
  const unit = unitOf(viewport);
  faded(ctx, 0.78, () => paintMiniature(ctx, viewport, figure, at));
  traceBase(ctx, viewport, figure.base, at, 3.5 * unit);
  outlinedStroke(ctx, toneColour(tone), 2.4 * unit, unit, tone === 'refuse' ? [5 * unit, 3 * unit] : []);
  const { left, top, right, bottom } = baseBox(viewport, figure.base, at);
  return boxAround(
    [
      [left, top],
      [right, bottom],
    ],
    6 * unit,
  );
}

function paintDot(ctx: CanvasRenderingContext2D, viewport: Viewport, at: Point, colour: string): Box {
  const unit = unitOf(viewport);
  const centre = toView(viewport.camera, at);
  disc(ctx, centre, 5.5 * unit, colour);
  stroke(ctx, theme('ink'), 2 * unit);
  return boxAround([centre], 7 * unit);
}

function paintBan(ctx: CanvasRenderingContext2D, viewport: Viewport, at: Point): Box {
  const centre = toView(viewport.camera, at);
  const size = 24 * unitOf(viewport);
  paintIconDisc(ctx, 'ban', centre, size, theme('refuse'));
  return boxAround([centre], size / 2);
}

function labelLine(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { from, to, tone, label = '' }: Of<'line'>,
  space: LabelSpace,
): void {
  const spot = (share: number): Point => toView(viewport.camera, between(from, to, share));
  paintLabel(ctx, viewport, toned(label, tone), (size) =>
    space.among(size, [spot(0.5), spot(0.4), spot(0.6), spot(0.3), spot(0.7), ...placesBy(viewport, from, to, size)]),
  );
}

/** The places on either side of a line's middle at which a label just clears it. */
function flanks(viewport: Viewport, from: Point, to: Point, { width, height }: Size): [Point, Point] {
  const length = distance(from, to);
  const [nx, ny] = length === 0 ? [0, 1] : [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
  const reach = (Math.abs(nx) * width + Math.abs(ny) * height) / 2 + 7 * unitOf(viewport);
  const [x, y] = toView(viewport.camera, between(from, to, 0.5));
  return [
    [x + nx * reach, y + ny * reach],
    [x - nx * reach, y - ny * reach],
  ];
}

/** A short line lies wholly between two bases, so its label needs places further out as well. */
function placesBy(viewport: Viewport, from: Point, to: Point, size: Size): Point[] {
  const roomy = { width: size.width + 3 * viewport.badge, height: size.height + 3 * viewport.badge };
  return [...flanks(viewport, from, to, size), ...flanks(viewport, from, to, roomy)];
}

function labelPath(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { legs, labels }: Of<'path'>,
  space: LabelSpace,
): void {
  legs.forEach((points, leg) => {
    const [longest] = consecutive(points).sort((a, b) => distance(...b) - distance(...a));
    if (!longest) return;
    const [from, to] = longest;
    paintLabel(ctx, viewport, toned(labels[leg] ?? '', 'plain'), (size) =>
      space.among(size, placesBy(viewport, from, to, size)),
    );
  });
}

export const liesOver = (mark: Mark): boolean =>
  mark.kind === 'line' ? mark.label !== undefined : ['path', 'ghost', 'blocked', 'stop', 'outline'].includes(mark.kind);

/** The parts of the marks that lie over the figures, with all their labels on top. Gives the pixels that they span. */
export function paintOverMarks(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  table: Size,
  marks: readonly Mark[],
  space: LabelSpace,
): Box {
  const spans: Box[] = [];
  const callouts: { subject: Box; label: Label }[] = [];
  for (const mark of marks) {
    if (mark.kind === 'path') {
      const pixels = allToView(viewport.camera, mark.legs.flat());
      spans.push(boxAround(pixels));
      isolated(ctx, () => {
        ctx.lineCap = 'round';
        trace(ctx, pixels);
        outlinedStroke(ctx, theme('paper'), 3 * unitOf(viewport), unitOf(viewport));
      });
      for (const [point] of mark.legs.slice(1))
        if (point) space.reserve(paintDot(ctx, viewport, point, theme('paper')));
    } else if (mark.kind === 'outline') {
      const subject = paintOutlineMark(ctx, viewport, mark);
      spans.push(subject);
      if (mark.label) callouts.push({ subject, label: toned(mark.label, mark.tone) });
    } else if (mark.kind === 'ghost') {
      const subject = paintGhost(ctx, viewport, mark, ghostPose(viewport, table, mark.at));
      const icon = mark.tone === 'refuse' ? 'ban' : undefined;
      callouts.push({ subject, label: { ...toned(mark.label ?? '', mark.tone), icon } });
    }
  }
  for (const mark of marks) {
    if (mark.kind === 'stop') space.reserve(paintDot(ctx, viewport, mark.at, theme('go')));
    if (mark.kind === 'blocked')
      callouts.push({ subject: paintBan(ctx, viewport, mark.at), label: toned(mark.label ?? '', 'refuse') });
  }

  for (const { subject } of callouts) space.reserve(subject);
  for (const mark of marks) {
    if (mark.kind === 'line') labelLine(ctx, viewport, mark, space);
    if (mark.kind === 'path') labelPath(ctx, viewport, mark, space);
  }
  for (const { subject, label } of callouts)
    paintLabel(ctx, viewport, label, (size) => space.beside(size, subject, 8 * unitOf(viewport)));
  return boxOver([...spans, ...space.reserved]);
}
