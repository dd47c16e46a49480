// A double-blind view: the ground that a side does not see, and the units that it has seen and lost.
import type { Table } from '#shared/battle/model';
import { shadowsFrom } from '#shared/battle/terrain/shadows';
import type { Fog, Scene } from '#shared/battle/views';
import { boxesMeet, type Box, type Point } from '#shared/geometry/points';
import { emOf, figureBox, type Viewport } from '../figure-layout';
import type { LabelSpace } from '../label-space';
import { faded, fill, isolated, outlinedStroke, rectangle, traceOutline, unitOf } from './canvas';
import { paintFigures, traceBase } from './figures';
import { paintLabel } from './labels';
import { paintShadow } from './sight';
import { onTable } from './terrain/table';
import { theme } from './theme';

/** The fog is worked out this coarsely, which is quick, and gives it a soft edge. */
const MASK_PIXELS = 90_000;
const DARKNESS = 0.56;
const GHOSTLINESS = 0.55;
const MOST_LABELS = 12;
const MOST_FIGURES = 30;
/** Of a table whose markers are labelled, in ems. */
const LEAST_WIDTH = 20;

function maskFor({ width, height }: Table): { canvas: HTMLCanvasElement; ctx: CanvasRenderingContext2D | null } {
  const scale = Math.sqrt(MASK_PIXELS / (width * height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const ctx = canvas.getContext('2d');
  ctx?.scale(canvas.width / width, canvas.height / height);
  return { canvas, ctx };
}

/** Solid wherever a unit at `eye` cannot see. */
function shadeFrom(table: Table, eye: Point): HTMLCanvasElement {
  const { canvas, ctx } = maskFor(table);
  const inCentimetres = { camera: { x: 0, y: 0, scale: 1 }, view: table, badge: 0 };
  if (ctx) for (const shadow of shadowsFrom(table, eye)) isolated(ctx, () => paintShadow(ctx, inCentimetres, shadow));
  return canvas;
}

interface Mask {
  key: string;
  canvas: HTMLCanvasElement;
  /** By the place of each unit, since a step moves only one of them. */
  shades: Map<string, HTMLCanvasElement>;
}

/** The latest masks of each table. They outlive a board, which the curtain takes away at every turn. */
const masks = new WeakMap<Table, Mask[]>();
/** Each side's, and the one from before a move. */
const MOST_MASKS = 3;

function maskOf(table: Table, eyes: readonly Point[]): Mask {
  const kept = masks.get(table) ?? [];
  const key = eyes.join(' ');
  const mask = kept.find((each) => each.key === key) ?? newMask(table, eyes, kept);
  masks.set(table, [mask, ...kept.filter((each) => each !== mask)].slice(0, MOST_MASKS));
  return mask;
}

function newMask(table: Table, eyes: readonly Point[], kept: readonly Mask[]): Mask {
  const known = new Map(kept.flatMap(({ shades }) => [...shades]));
  const shades = new Map(eyes.map((eye) => [eye.join(), known.get(eye.join()) ?? shadeFrom(table, eye)]));
  const { canvas, ctx } = maskFor(table);
  if (ctx) {
    rectangle(ctx, 0, 0, table.width, table.height, theme('bg'));
    // Impassable terrain is left unshaded: no unit can be in it, and it would look like a hole.
    ctx.globalCompositeOperation = 'destination-out';
    for (const { outline } of table.terrain.filter(({ going, sight }) => going === 'impassable' && sight === 'solid')) {
      traceOutline(ctx, outline);
      fill(ctx, theme('bg'));
    }
    ctx.resetTransform();
    ctx.globalCompositeOperation = 'destination-in';
    for (const shade of shades.values()) ctx.drawImage(shade, 0, 0);
  }
  return { key: eyes.join(' '), canvas, shades };
}

export function paintFog(
  ctx: CanvasRenderingContext2D,
  { camera }: Viewport,
  table: Table,
  eyes: readonly Point[],
): void {
  const { canvas } = maskOf(table, eyes);
  faded(ctx, DARKNESS, () => onTable(ctx, camera, table, () => ctx.drawImage(canvas, 0, 0, table.width, table.height)));
}

/** Each is its figure as it was last seen, faint and in a broken line. */
export function paintLastSeen(ctx: CanvasRenderingContext2D, viewport: Viewport, markers: Fog['markers']): void {
  const unit = unitOf(viewport);
  for (const { figure } of markers) {
    traceBase(ctx, viewport, figure.base, figure.at, 3 * unit);
    outlinedStroke(ctx, theme('paper'), 1.5 * unit, unit, [4 * unit, 4 * unit]);
  }
  paintFigures(
    ctx,
    viewport,
    markers.map(({ figure }) => ({ figure, at: figure.at, opacity: GHOSTLINESS })),
  );
}

/** The markers that are labelled: all in view, or none in a crowd or on a small board, where labels would hide the table. */
export function labelledMarkers(viewport: Viewport, { fog, figures, table }: Scene): Fog['markers'] {
  const markers = fog?.markers ?? [];
  const { width: right, height: bottom } = viewport.view;
  const isInView = (marker: Fog['markers'][number]): boolean =>
    boxesMeet(markerBox(viewport, marker), { left: 0, top: 0, right, bottom });
  const isRoomy = table.width * viewport.camera.scale >= LEAST_WIDTH * emOf(viewport);
  return isRoomy && markers.length <= MOST_LABELS && figures.length <= MOST_FIGURES ? markers.filter(isInView) : [];
}

export const markerBox = (viewport: Viewport, { figure }: Fog['markers'][number]): Box =>
  figureBox(viewport, figure.base, figure.at);

export function paintLastSeenLabels(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  markers: Fog['markers'],
  space: LabelSpace,
): void {
  const small = { ...viewport, badge: viewport.badge * 0.85 };
  for (const marker of markers) space.reserve(markerBox(viewport, marker));
  for (const marker of markers) {
    const label = { text: `Seen turn ${marker.turn}`, ink: theme('paper'), ground: `${theme('ink')}c0` };
    paintLabel(ctx, small, label, (size) => space.beside(size, markerBox(viewport, marker), 0));
  }
}
