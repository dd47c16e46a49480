import type { Shadow } from '#shared/battle/terrain/shadows';
import type { Outline } from '#shared/geometry/polygons';
import { allToView, toView, type Size } from '../camera';
import type { Lens } from '../figure-layout';
import type { Mark } from '../marks';
import { faded, fill, isolated, rectangle, unitOf, type Pen } from './pen';
import { paintRoundel } from './signs';
import { clipToTable } from './terrain/table';
import { theme } from './theme';

let veil: HTMLCanvasElement | undefined;

function add(pen: Pen, { camera }: Lens, outline: Outline): void {
  allToView(camera, outline).forEach(([x, y], index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
  pen.closePath();
}

function paintShadow(pen: Pen, lens: Lens, { cast, except }: Shadow): void {
  for (const outline of except) {
    pen.beginPath();
    pen.rect(0, 0, lens.view.width, lens.view.height);
    add(pen, lens, outline);
    pen.clip('evenodd');
  }
  pen.beginPath();
  for (const outline of cast) add(pen, lens, outline);
  fill(pen, theme('bg'));
}

/** Lights what can be seen, and darkens the rest. */
export function paintSight(
  pen: Pen,
  lens: Lens,
  table: Size,
  { from, shadows }: Extract<Mark, { kind: 'sight' }>,
): void {
  // Shadows overlap, so they go down solid on a canvas of their own, which is then laid over the table.
  const canvas = (veil ??= document.createElement('canvas'));
  const { width, height } = Object.assign(canvas, lens.view);
  const shade = canvas.getContext('2d');
  if (!shade) return;
  faded(shade, 0.2, () => rectangle(shade, 0, 0, width, height, theme('go')));
  for (const shadow of shadows) isolated(shade, () => paintShadow(shade, lens, shadow));
  faded(pen, 0.7, () => {
    clipToTable(pen, lens.camera, table);
    pen.drawImage(canvas, 0, 0);
  });
  paintRoundel(pen, 'eye', toView(lens.camera, from), 24 * unitOf(lens), theme('go'));
}
