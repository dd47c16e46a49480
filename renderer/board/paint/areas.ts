// Named areas, and the places planned for reserves. What the players do not know of is violet and dashed.
import type { MarkedArea, Scene } from '#shared/battle/views';
import { boxAround, boxesMeet, type Point } from '#shared/geometry/points';
import { allToView, visibleBox } from '../camera';
import { factionIn, type Viewport } from '../figure-layout';
import type { LabelSpace } from '../label-space';
import { faded, fill, isolated, outlinedStroke, stroke, traceOutline, unitOf } from './canvas';
import { paintLabel } from './labels';
import { theme } from './theme';

const HATCH_GAP = 11;

const inkOf = (viewport: Viewport, { secret, side }: MarkedArea): string =>
  secret ? theme('secret') : side ? factionIn(viewport, side).colours.text : theme('paper');

function hatch(ctx: CanvasRenderingContext2D, viewport: Viewport, corners: readonly Point[], ink: string): void {
  const box = boxAround(corners);
  const gap = HATCH_GAP * unitOf(viewport);
  // Only as far as the view goes, since an area may be zoomed to many times its size.
  const [top, bottom] = [Math.max(0, box.top), Math.min(viewport.view.height, box.bottom)];
  const [left, right] = [Math.max(0, box.left), Math.min(viewport.view.width, box.right)];
  isolated(ctx, () => {
    traceOutline(ctx, corners);
    ctx.clip();
    ctx.beginPath();
    for (let x = left - (bottom - top); x < right; x += gap) {
      ctx.moveTo(x, bottom);
      ctx.lineTo(x + bottom - top, top);
    }
    faded(ctx, 0.3, () => stroke(ctx, ink, 1.5 * unitOf(viewport)));
  });
}

export function paintAreas(ctx: CanvasRenderingContext2D, viewport: Viewport, { areas = [] }: Scene): void {
  const unit = unitOf(viewport);
  for (const area of areas) {
    const [corners, ink] = [allToView(viewport.camera, area.outline), inkOf(viewport, area)];
    traceOutline(ctx, corners);
    faded(ctx, area.side ? 0.3 : 0.16, () => fill(ctx, area.side ? ink : theme('ink')));
    if (!area.side) hatch(ctx, viewport, corners, ink);
    traceOutline(ctx, corners);
    outlinedStroke(ctx, ink, 1.8 * unit, 0.8 * unit, area.secret ? [7 * unit, 5 * unit] : []);
  }
}

/** An area's name stands on its outline, and a group's beside its place. */
export function paintAreaLabels(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { areas = [] }: Scene,
  space: LabelSpace,
): void {
  const visible = visibleBox(viewport.camera, viewport.view);
  for (const area of areas.filter(({ outline }) => boxesMeet(visible, boxAround(outline)))) {
    const box = boxAround(allToView(viewport.camera, area.outline));
    const label = { text: area.name, ink: inkOf(viewport, area), ground: theme('bg') };
    const spots = [box.top, box.bottom, (box.top + box.bottom) / 2].map((y): Point => [(box.left + box.right) / 2, y]);
    paintLabel(ctx, viewport, area.secret ? { ...label, icon: 'hidden' } : label, (size) =>
      area.side
        ? space.beside(size, box, 4 * unitOf(viewport))
        : space.among(size, [...spots, [box.right + size.width / 2, box.top], [box.left - size.width / 2, box.top]]),
    );
  }
}
