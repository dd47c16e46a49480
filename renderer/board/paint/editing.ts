import { boxAround, type Box, type Point } from '#shared/geometry/points';
import { allToView, toView } from '../camera';
import type { Viewport } from '../figure-layout';
import { handlesOf, type Handle } from '../handles';
import type { Mark } from '../marks';
import { outlinedStroke, disc, fill, isolated, stroke, trace, unitOf } from './canvas';
import { paintIconDisc } from './signs';
import { theme, toneColour } from './theme';

function paintCorner(ctx: CanvasRenderingContext2D, [x, y]: Point, unit: number, colour: string): void {
  ctx.beginPath();
  ctx.roundRect(x - 5 * unit, y - 5 * unit, 10 * unit, 10 * unit, 2 * unit);
  fill(ctx, colour);
  stroke(ctx, theme('ink'), 1.6 * unit);
}

function paintHandle(ctx: CanvasRenderingContext2D, viewport: Viewport, { is, at }: Handle, chosen: boolean): void {
  const unit = unitOf(viewport);
  const centre = toView(viewport.camera, at);
  if (is === 'corner') paintCorner(ctx, centre, unit * (chosen ? 1.25 : 1), theme(chosen ? 'go' : 'paper'));
  else if (is === 'new-corner') disc(ctx, centre, 3.6 * unit, theme('go'));
  else paintIconDisc(ctx, is, centre, 18 * unit, theme('go'), 3);
}

/** Gives the pixels that it takes up. */
export function paintOutlineMark(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  mark: Extract<Mark, { kind: 'outline' }>,
): Box {
  const { points, closed, tone, grips, corner } = mark;
  const unit = unitOf(viewport);
  const pixels = allToView(viewport.camera, points);
  isolated(ctx, () => {
    ctx.lineCap = 'round';
    trace(ctx, pixels);
    if (closed) ctx.closePath();
    outlinedStroke(ctx, toneColour(tone), (grips ? 2.2 : 1.4) * unit, 0.6 * unit);
  });
  if (!grips) return boxAround(pixels, 4 * unit);
  const handles = handlesOf(points, closed, viewport.camera.scale).filter(({ is }) => grips === 'all' || is === grips);
  for (const handle of handles) {
    if (handle.is === 'turn') {
      const [x, y] = toView(viewport.camera, handle.at);
      trace(ctx, [
        [x, y],
        [x, boxAround(pixels).top],
      ]);
      stroke(ctx, theme('go'), 1.4 * unit);
    }
    paintHandle(ctx, viewport, handle, handle.index === corner);
  }
  return boxAround([...pixels, ...handles.map(({ at }) => toView(viewport.camera, at))], 6 * unit);
}
