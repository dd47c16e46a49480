import type { Table } from '#shared/battle/model';
import type { Figure, Scene } from '#shared/battle/views';
import { outerRadius } from '#shared/geometry/bases';
import type { Pose } from '#shared/geometry/points';
import type { Outline } from '#shared/geometry/polygons';
import { allToView, toView } from '../camera';
import type { Lens } from '../figure-layout';
import type { Mark } from '../marks';
import type { Placed } from '../motion';
import { paintLifted } from './editing';
import { traceBase } from './figures';
import { casedStroke, faded, fill, stroke, trace, traceCircle, traceOutline, unitOf, type Pen } from './pen';
import { paintSight } from './sight';
import { theme, toneColour } from './theme';

const LINE_WIDTHS = { thin: 1.3, normal: 2.5, heavy: 4 };

export function paintArea(pen: Pen, lens: Lens, outline: Outline): void {
  traceOutline(pen, allToView(lens.camera, outline));
  faded(pen, 0.2, () => fill(pen, theme('go')));
  stroke(pen, theme('go'), 1.6 * unitOf(lens));
}

export const crosshairRadius = (lens: Lens, { base }: Figure): number =>
  outerRadius(base) * lens.camera.scale + 9 * unitOf(lens);

function paintCrosshair(pen: Pen, lens: Lens, figure: Figure, at: Pose): void {
  const unit = unitOf(lens);
  const [x, y] = toView(lens.camera, at);
  const radius = crosshairRadius(lens, figure);
  traceCircle(pen, [x, y], radius);
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as const) {
    pen.moveTo(x + dx * (radius - 5 * unit), y + dy * (radius - 5 * unit));
    pen.lineTo(x + dx * (radius + 6 * unit), y + dy * (radius + 6 * unit));
  }
  casedStroke(pen, theme('paper'), 2 * unit, 0.6 * unit);
}

function paintRing(
  pen: Pen,
  lens: Lens,
  { tone, faint }: Extract<Mark, { kind: 'ring' }>,
  { figure, at }: Placed,
): void {
  const unit = unitOf(lens);
  traceBase(pen, lens, figure.base, at, 3.5 * unit);
  const dashes = tone === 'refuse' ? [5 * unit, 3 * unit] : [];
  if (faint) faded(pen, 0.7, () => stroke(pen, toneColour(tone), 1.5 * unit, dashes));
  else casedStroke(pen, toneColour(tone), 2.4 * unit, 1.3 * unit, dashes);
}

function paintObstacle(pen: Pen, lens: Lens, table: Table, id: string): void {
  const unit = unitOf(lens);
  const piece = table.terrain.find((candidate) => candidate.id === id);
  if (piece) {
    traceOutline(pen, allToView(lens.camera, piece.outline));
    faded(pen, 0.16, () => fill(pen, theme('refuse')));
  } else {
    trace(pen, allToView(lens.camera, table.walls.find((wall) => wall.id === id)?.points ?? []));
  }
  casedStroke(pen, theme('refuse'), 2.4 * unit, 0.6 * unit, [6 * unit, 4 * unit]);
}

/** Where the latest move began, and the way that it went. */
export function paintTrail(pen: Pen, lens: Lens, figure: Figure, path: readonly Pose[]): void {
  const [start] = path;
  if (!start) return;
  const unit = unitOf(lens);
  const colour = theme(`${figure.side}-text`);
  faded(pen, 0.75, () => {
    traceBase(pen, lens, figure.base, start);
    faded(pen, 0.2, () => fill(pen, colour));
    stroke(pen, colour, unit, [3 * unit, 3 * unit]);
    pen.lineCap = 'round';
    trace(pen, allToView(lens.camera, path));
    stroke(pen, colour, 2.6 * unit, [0, 6 * unit]);
  });
}

export const liesUnder = ({ kind }: Mark): boolean =>
  ['piece', 'line', 'ring', 'crosshair', 'lifted', 'sight'].includes(kind);

/** The parts of the marks that lie under the figures. `moving` are the figures that are not yet where the scene has them. */
export function paintUnderMarks(
  pen: Pen,
  lens: Lens,
  scene: Scene,
  marks: readonly Mark[],
  moving: readonly Placed[],
): void {
  const unit = unitOf(lens);
  const placed = (id: string): Placed | undefined => {
    const figure = scene.figures.find((candidate) => candidate.id === id);
    return moving.find((one) => one.figure.id === id) ?? (figure && { figure, at: figure.at, opacity: 1 });
  };

  for (const mark of marks) if (mark.kind === 'lifted') paintLifted(pen, lens, scene.table, mark);
  for (const mark of marks) if (mark.kind === 'sight') paintSight(pen, lens, scene.table, mark);
  for (const mark of marks) if (mark.kind === 'piece') paintObstacle(pen, lens, scene.table, mark.piece);
  for (const mark of marks) {
    if (mark.kind === 'line') {
      const dashes = mark.tone === 'refuse' ? [6 * unit, 4 * unit] : [];
      trace(pen, allToView(lens.camera, [mark.from, mark.to]));
      casedStroke(pen, toneColour(mark.tone), LINE_WIDTHS[mark.weight] * unit, 0.7 * unit, dashes);
    }
  }
  for (const mark of marks) {
    const subject = (mark.kind === 'ring' || mark.kind === 'crosshair') && placed(mark.figure);
    if (!subject) continue;
    if (mark.kind === 'crosshair') paintCrosshair(pen, lens, subject.figure, subject.at);
    else if (subject.figure.status === 'on-table') paintRing(pen, lens, mark, subject);
  }
}
