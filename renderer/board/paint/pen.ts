import type { Point } from '#shared/geometry/points';
import type { Lens } from '../figure-layout';
import { theme } from './theme';

export type Pen = CanvasRenderingContext2D;

/** Line widths are given for the console, whose badges are 18 pixels, and grow with the badges. */
export const unitOf = ({ badge }: Lens): number => Math.max(0.5, badge / 18);

export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

export function traceOutline(pen: Pen, outline: readonly Point[]): void {
  trace(pen, outline);
  pen.closePath();
}

export function traceCircle(pen: Pen, [x, y]: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(pen: Pen, colour: string | CanvasGradient | CanvasPattern): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/** A line with a dark edge, which shows on any terrain. */
export function casedStroke(pen: Pen, colour: string, width: number, edge: number, dashes: number[] = []): void {
  stroke(pen, `${theme('ink')}b0`, width + 2 * edge);
  stroke(pen, colour, width, dashes);
}

export function disc(pen: Pen, centre: Point, radius: number, colour: string | CanvasGradient): void {
  traceCircle(pen, centre, radius);
  fill(pen, colour);
}

export function rectangle(pen: Pen, x: number, y: number, width: number, height: number, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/** Undoes any transform, clip or opacity that `paint` sets. */
export function isolated(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

export function faded(pen: Pen, opacity: number, paint: () => void): void {
  isolated(pen, () => {
    pen.globalAlpha *= opacity;
    paint();
  });
}

/** Paints art that was drawn in a square of side `grid`, centred on a pixel and `size` pixels across. */
export function stamp(pen: Pen, [x, y]: Point, size: number, grid: number, paint: () => void): void {
  isolated(pen, () => {
    pen.translate(x - size / 2, y - size / 2);
    pen.scale(size / grid, size / grid);
    paint();
  });
}

const parsed = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = parsed.get(data) ?? new Path2D(data);
  parsed.set(data, path);
  return path;
}

export function fillPath(pen: Pen, data: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(pathOf(data));
}

export function strokePath(pen: Pen, data: string, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  pen.stroke(pathOf(data));
}
