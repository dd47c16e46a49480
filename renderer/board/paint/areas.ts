// Named areas, and the places planned for reserves. What the players do not know of is violet and dashed.
import type { MarkedArea, Scene } from '#shared/battle/views';
import { boxAround, boxesMeet, type Point } from '#shared/geometry/points';
import { encloses } from '#shared/geometry/polygons';
import { allToView, toView, visibleBox } from '../camera';
import { factionIn, type Viewport } from '../figure-layout';
import type { LabelSpace } from '../label-space';
import { disc, faded, fill, isolated, outlinedStroke, stroke, traceOutline, unitOf } from './canvas';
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

/** An area with such a name is sown with mines, where any other is hatched. */
const MINED = /\b(minefields?|mines|mined|charges)\b/i;
/** In centimetres, and wider in an area that would have more than so many mines. */
const MINE_GAP = 2.6;
const MOST_MINES = 200;

function sowMines(ctx: CanvasRenderingContext2D, { camera }: Viewport, { outline }: MarkedArea): void {
  const { left, top, right, bottom } = boxAround(outline);
  const gap = Math.max(MINE_GAP, Math.sqrt(((right - left) * (bottom - top)) / MOST_MINES));
  const radius = 0.5 * camera.scale;
  for (let y = top + gap / 2, row = 0; y < bottom; y += 0.8 * gap, row++) {
    for (let x = left + gap * (row % 2 === 0 ? 0.4 : 0.9); x < right; x += gap) {
      if (![-0.7, 0.7].every((off) => encloses(outline, [x + off, y + off]) && encloses(outline, [x + off, y - off])))
        continue;
      const [across, down] = toView(camera, [x, y]);
      disc(ctx, [across, down], 1.6 * radius, '#0000002c');
      disc(ctx, [across + 0.15 * radius, down + 0.2 * radius], 1.1 * radius, '#080a14c0');
      disc(ctx, [across, down], radius, '#8b90a0');
      disc(ctx, [across, down], 0.7 * radius, '#353a4a');
      disc(ctx, [across, down], 0.3 * radius, '#ffc83a');
    }
  }
}

export function paintAreas(ctx: CanvasRenderingContext2D, viewport: Viewport, { areas = [] }: Scene): void {
  const unit = unitOf(viewport);
  for (const area of areas) {
    const [corners, ink] = [allToView(viewport.camera, area.outline), inkOf(viewport, area)];
    traceOutline(ctx, corners);
    faded(ctx, area.side ? 0.3 : 0.16, () => fill(ctx, area.side ? ink : theme('ink')));
    if (!area.side && MINED.test(area.name)) sowMines(ctx, viewport, area);
    else if (!area.side) hatch(ctx, viewport, corners, ink);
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
