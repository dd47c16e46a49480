import type { Point } from '#shared/geometry/points';
import type { Viewport } from '../figure-layout';
import { theme } from './theme';

/** Line widths are given for the console, whose badges are 18 pixels, and grow with the badges. */
export const unitOf = ({ badge }: Viewport): number => Math.max(0.5, badge / 18);

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function trace(ctx: CanvasRenderingContext2D, points: readonly Point[]): void {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
}

export function traceOutline(ctx: CanvasRenderingContext2D, outline: readonly Point[]): void {
  trace(ctx, outline);
  ctx.closePath();
}

export function traceCircle(ctx: CanvasRenderingContext2D, [x, y]: Point, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(ctx: CanvasRenderingContext2D, colour: string | CanvasGradient | CanvasPattern): void {
  ctx.fillStyle = colour;
  ctx.fill();
}

export function stroke(ctx: CanvasRenderingContext2D, colour: string, width: number, dashes: number[] = []): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineJoin = 'round';
  ctx.setLineDash(dashes);
  ctx.stroke();
  ctx.setLineDash([]);
}

/** A line with a dark edge, which shows on any terrain. */
export function outlinedStroke(
  ctx: CanvasRenderingContext2D,
  colour: string,
  width: number,
  edge: number,
  dashes: number[] = [],
): void {
  stroke(ctx, `${theme('ink')}b0`, width + 2 * edge);
  stroke(ctx, colour, width, dashes);
}

export function disc(
  ctx: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
  colour: string | CanvasGradient,
): void {
  traceCircle(ctx, centre, radius);
  fill(ctx, colour);
}

export function rectangle(
  ctx: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): void {
  ctx.fillStyle = colour;
  ctx.fillRect(x, y, width, height);
}

/** Undoes any transform, clip or opacity that `paint` sets. */
export function isolated(ctx: CanvasRenderingContext2D, paint: () => void): void {
  ctx.save();
  paint();
  ctx.restore();
}

export function faded(ctx: CanvasRenderingContext2D, opacity: number, paint: () => void): void {
  isolated(ctx, () => {
    ctx.globalAlpha *= opacity;
    paint();
  });
}

/** Paints art that was drawn in a square of side `grid`, centred on a pixel and `size` pixels across. */
export function stamp(
  ctx: CanvasRenderingContext2D,
  [x, y]: Point,
  size: number,
  grid: number,
  paint: () => void,
): void {
  isolated(ctx, () => {
    ctx.translate(x - size / 2, y - size / 2);
    ctx.scale(size / grid, size / grid);
    paint();
  });
}

const parsed = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = parsed.get(data) ?? new Path2D(data);
  parsed.set(data, path);
  return path;
}

export function fillPath(ctx: CanvasRenderingContext2D, data: string, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill(pathOf(data));
}

export function strokePath(ctx: CanvasRenderingContext2D, data: string, colour: string, width: number): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineJoin = 'round';
  ctx.lineCap = 'round';
  ctx.stroke(pathOf(data));
}
