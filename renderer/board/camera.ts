import { clamp } from '#shared/clamp';
import type { Box, Point, Pose } from '#shared/geometry/points';
import { seenAt } from '#shared/tv/true-scale';

export interface Size {
  width: number;
  height: number;
}

/** The table's north-west corner is at pixel (`x`, `y`) of the view, and a centimetre is `scale` pixels. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

/** A view, in pixels, and the table that it looks at, in centimetres. */
export interface Frame {
  view: Size;
  table: Size;
}

/** As a share of the view's shorter side: 8 pixels of 616. */
const MARGIN = 1 / 77;
/** How far past its resting places the table can be pushed, as a share of the view. */
const SLACK = 1 / 4;
const CLOSEST_SCALE = 80;
/** For the TV, where a limit in pixels would frame 720p and 4K differently. */
const MOST_ZOOM = 20;

export const toView = ({ x, y, scale }: Camera, point: Point | Pose): Point => [
  x + point[0] * scale,
  y + point[1] * scale,
];

export const allToView = (camera: Camera, points: readonly (Point | Pose)[]): Point[] =>
  points.map((point) => toView(camera, point));

export const fromView = ({ x, y, scale }: Camera, pixel: Point): Point => [
  (pixel[0] - x) / scale,
  (pixel[1] - y) / scale,
];

/** The part of the table's plane that the view shows. */
export function visibleBox(camera: Camera, view: Size): Box {
  const [left, top] = fromView(camera, [0, 0]);
  const [right, bottom] = fromView(camera, [view.width, view.height]);
  return { left, top, right, bottom };
}

export function fitted({ view, table }: Frame): Camera {
  const margins = 2 * Math.round(Math.min(view.width, view.height) * MARGIN);
  // A view that has no size yet must still give a camera that can be divided by.
  const scale = Math.min((view.width - margins) / table.width, (view.height - margins) / table.height) || 1;
  return {
    x: Math.round((view.width - table.width * scale) / 2),
    y: Math.round((view.height - table.height * scale) / 2),
    scale,
  };
}

/** Fills the view with a part of the table. Room to spare goes to more of the table before it goes beyond an edge. */
export function framing(frame: Frame, { left, top, right, bottom }: Box): Camera {
  const whole = fitted(frame);
  const scale = Math.min(
    frame.view.width / (right - left),
    frame.view.height / (bottom - top),
    whole.scale * MOST_ZOOM,
  );
  const { table } = frame;
  const all = right - left >= table.width && bottom - top >= table.height;
  return all || !(scale > whole.scale) ? whole : atScale(frame, scale, [(left + right) / 2, (top + bottom) / 2]);
}

/** Limits the zoom: a small room that filled the TV would be blurred, and hidden by its markers. */
const LEAST_FRAMED_CM = 24;

/** Fills the view with a part of the table, and keeps that in the middle, even if it lies at an edge. */
export function centredOn({ view }: Frame, { left, top, right, bottom }: Box): Camera {
  const closest = Math.min(view.width, view.height) / LEAST_FRAMED_CM;
  const scale = Math.min(view.width / (right - left), view.height / (bottom - top), closest) || 1;
  return {
    x: Math.round((view.width - (left + right) * scale) / 2),
    y: Math.round((view.height - (top + bottom) * scale) / 2),
    scale,
  };
}

/** A camera of just this many pixels to the centimetre, as near over `centre` as the table's edges allow. */
export function atScale({ view, table }: Frame, scale: number, centre: Point | null): Camera {
  const { left, top } = seenAt(table, { width: view.width / scale, height: view.height / scale }, centre);
  return { x: Math.round(-left * scale), y: Math.round(-top * scale), scale };
}

function keptInSight({ x, y, scale }: Camera, { view, table }: Frame): Camera {
  const held = (offset: number, room: number, length: number): number =>
    clamp(offset, Math.min(0, room - length) - room * SLACK, Math.max(0, room - length) + room * SLACK);
  return { x: held(x, view.width, table.width * scale), y: held(y, view.height, table.height * scale), scale };
}

export const panned = (camera: Camera, frame: Frame, [dx, dy]: Point): Camera =>
  keptInSight({ ...camera, x: camera.x + dx, y: camera.y + dy }, frame);

/** Keeps what is under `pixel` there. Zooming all the way out brings the whole table back. */
export function zoomed(camera: Camera, frame: Frame, factor: number, pixel: Point): Camera {
  const whole = fitted(frame);
  const scale = Math.min(camera.scale * factor, Math.max(CLOSEST_SCALE, 2 * whole.scale));
  // Zooming in and out by the same steps leaves a rounding error.
  if (scale <= whole.scale * 1.0001) return whole;
  const [x, y] = fromView(camera, pixel);
  return keptInSight({ x: pixel[0] - x * scale, y: pixel[1] - y * scale, scale }, frame);
}

/** The nearest camera that shows all of a box that is on the table. It is the very same one if that does already. */
export function including(camera: Camera, frame: Frame, box: Box): Camera {
  const { view, table } = frame;
  const [left, right] = [clamp(box.left, 0, table.width), clamp(box.right, 0, table.width)];
  const [top, bottom] = [clamp(box.top, 0, table.height), clamp(box.bottom, 0, table.height)];
  const factor = Math.min(view.width / (right - left), view.height / (bottom - top)) / camera.scale;
  if (!(factor > 0)) return camera;
  const wide = factor < 1 ? zoomed(camera, frame, factor, [view.width / 2, view.height / 2]) : camera;
  const shift = (offset: number, from: number, to: number, room: number): number =>
    Math.round(Math.max(0, -offset - from * wide.scale) - Math.max(0, offset + to * wide.scale - room));
  const by: Point = [shift(wide.x, left, right, view.width), shift(wide.y, top, bottom, view.height)];
  return by[0] === 0 && by[1] === 0 ? wide : panned(wide, frame, by);
}

const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** Carries a camera over to a new frame: a close-up keeps its centre, and anything else is fitted afresh. */
export function reframed(camera: Camera, from: Frame, to: Frame): Camera {
  const whole = fitted(to);
  if (!sameSize(from.table, to.table)) return whole;
  if (sameSize(from.view, to.view)) return camera;
  if (camera.scale <= Math.max(fitted(from).scale, whole.scale)) return whole;
  return panned(camera, to, [(to.view.width - from.view.width) / 2, (to.view.height - from.view.height) / 2]);
}
