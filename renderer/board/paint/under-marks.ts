import type { Table } from '#shared/battle/model';
import type { Figure, Scene } from '#shared/battle/views';
import { outerRadius } from '#shared/geometry/bases';
import type { Pose } from '#shared/geometry/points';
import type { Region } from '#shared/geometry/polygons';
import { allToView, toView } from '../camera';
import { factionIn, type Viewport } from '../figure-layout';
import type { Mark } from '../marks';
import type { Placed } from '../motion';
import { traceBase } from './figures';
import { outlinedStroke, faded, fill, stroke, trace, traceCircle, traceOutline, unitOf } from './canvas';
import { paintSight } from './sight';
import { paintLifted } from './terrain/lifted';
import { theme, toneColour } from './theme';

const LINE_WIDTHS = { thin: 1.3, normal: 2.5, heavy: 4 };

export function paintArea(ctx: CanvasRenderingContext2D, viewport: Viewport, region: Region): void {
  ctx.beginPath();
  for (const outline of region) {
    allToView(viewport.camera, outline).forEach(([x, y], index) => (index === 0 ? ctx.moveTo(x, y) : ctx.lineTo(x, y)));
    ctx.closePath();
  }
  faded(ctx, 0.2, () => fill(ctx, theme('go')));
  stroke(ctx, theme('go'), 1.6 * unitOf(viewport));
}

export const crosshairRadius = (viewport: Viewport, { base }: Figure): number =>
  outerRadius(base) * viewport.camera.scale + 9 * unitOf(viewport);

function paintCrosshair(ctx: CanvasRenderingContext2D, viewport: Viewport, figure: Figure, at: Pose): void {
  const unit = unitOf(viewport);
  const [x, y] = toView(viewport.camera, at);
  const radius = crosshairRadius(viewport, figure);
  traceCircle(ctx, [x, y], radius);
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as const) {
    ctx.moveTo(x + dx * (radius - 5 * unit), y + dy * (radius - 5 * unit));
    ctx.lineTo(x + dx * (radius + 6 * unit), y + dy * (radius + 6 * unit));
  }
  outlinedStroke(ctx, theme('paper'), 2 * unit, 0.6 * unit);
}

function paintRing(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { tone, faint }: Extract<Mark, { kind: 'ring' }>,
  { figure, at }: Placed,
): void {
  const unit = unitOf(viewport);
  traceBase(ctx, viewport, figure.base, at, 3.5 * unit);
  const dashes = tone === 'refuse' ? [5 * unit, 3 * unit] : [];
  if (faint) faded(ctx, 0.7, () => stroke(ctx, toneColour(tone), 1.5 * unit, dashes));
  else outlinedStroke(ctx, toneColour(tone), 2.4 * unit, 1.3 * unit, dashes);
}

function paintObstacle(ctx: CanvasRenderingContext2D, viewport: Viewport, table: Table, id: string): void {
  const unit = unitOf(viewport);
  const piece = table.terrain.find((candidate) => candidate.id === id);
  if (piece) {
    traceOutline(ctx, allToView(viewport.camera, piece.outline));
    faded(ctx, 0.16, () => fill(ctx, theme('refuse')));
  } else {
    trace(ctx, allToView(viewport.camera, table.walls.find((wall) => wall.id === id)?.points ?? []));
  }
  outlinedStroke(ctx, theme('refuse'), 2.4 * unit, 0.6 * unit, [6 * unit, 4 * unit]);
}

/** Where the latest move began, and the way that it went. */
export function paintTrail(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  figure: Figure,
  path: readonly Pose[],
): void {
  const [start] = path;
  if (!start) return;
  const unit = unitOf(viewport);
  const colour = factionIn(viewport, figure.side).colours.text;
  faded(ctx, 0.75, () => {
    traceBase(ctx, viewport, figure.base, start);
    faded(ctx, 0.2, () => fill(ctx, colour));
    stroke(ctx, colour, unit, [3 * unit, 3 * unit]);
    ctx.lineCap = 'round';
    trace(ctx, allToView(viewport.camera, path));
    // The dark rims show on snow.
    stroke(ctx, theme('ink'), 3.8 * unit, [0, 6 * unit]);
    stroke(ctx, colour, 2.6 * unit, [0, 6 * unit]);
  });
}

export const liesUnder = ({ kind }: Mark): boolean =>
  ['piece', 'line', 'ring', 'crosshair', 'lifted', 'sight'].includes(kind);

/** The parts of the marks that lie under the figures. `moving` are the figures that are not yet where the scene has them. */
export function paintUnderMarks(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  scene: Scene,
  marks: readonly Mark[],
  moving: readonly Placed[],
): void {
  const unit = unitOf(viewport);
  const placed = (id: string): Placed | undefined => {
    const figure = scene.figures.find((candidate) => candidate.id === id);
    return moving.find((one) => one.figure.id === id) ?? (figure && { figure, at: figure.at, opacity: 1 });
  };

  for (const mark of marks) {
    if (mark.kind === 'lifted')
      paintLifted(ctx, viewport, { ...scene.table, terrain: mark.terrain, walls: mark.walls });
  }
  for (const mark of marks) if (mark.kind === 'sight') paintSight(ctx, viewport, scene.table, mark);
  for (const mark of marks) if (mark.kind === 'piece') paintObstacle(ctx, viewport, scene.table, mark.piece);
  for (const mark of marks) {
    if (mark.kind === 'line') {
      const dashes = mark.tone === 'refuse' ? [6 * unit, 4 * unit] : [];
      trace(ctx, allToView(viewport.camera, [mark.from, mark.to]));
      outlinedStroke(ctx, toneColour(mark.tone), LINE_WIDTHS[mark.weight] * unit, 0.7 * unit, dashes);
    }
  }
  for (const mark of marks) {
    const subject = (mark.kind === 'ring' || mark.kind === 'crosshair') && placed(mark.figure);
    if (!subject) continue;
    if (mark.kind === 'crosshair') paintCrosshair(ctx, viewport, subject.figure, subject.at);
    else if (subject.figure.status === 'on-table') paintRing(ctx, viewport, mark, subject);
  }
}
