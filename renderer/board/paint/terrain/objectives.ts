import type { Side } from '#shared/battle/terms';
import type { Scene } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import { boxAround, distance, type Point } from '#shared/geometry/points';
import type { Outline } from '#shared/geometry/polygons';
import { toView, type Size } from '../../camera';
import { factionIn, type Viewport } from '../../figure-layout';
import { faded, fillPath, stamp, stroke, strokePath, traceOutline, unitOf } from '../canvas';
import { theme } from '../theme';
import { onTable } from './table';

/** Widths, in widths of the bright line in the middle, and opacities. A blur would be slow with no graphics card. */
const GLOW = [
  [13, 0.06],
  [9.5, 0.08],
  [6.5, 0.1],
  [4.2, 0.16],
  [2.4, 0.3],
] as const;

/** Drawn in a square of 24, with the foot of the pole in its middle. The cut of the cloth says who holds it, without colour. */
const POLE = 'M12 12V-11';
const CLOTHS: Record<Side | 'nobody', string> = {
  nobody: 'M12 -10L29 -4L12 2Z',
  red: 'M12 -10q5 -2 9 0t10 0L25 -3.5L31 3q-6 2 -10 0t-9 0Z',
  blue: 'M12 -10q4 -2 8 0t8 0V3q-4 2 -8 0t-8 0Z',
};

/** The flag stands on the north-east corner, so that it flies clear of whoever is inside. */
function flagSpot({ camera }: Viewport, table: Size, outline: Outline, size: number): Point {
  const { right, top } = boxAround(outline);
  const [x, y] = outline.reduce((a, b) => (distance(b, [right, top]) < distance(a, [right, top]) ? b : a));
  const room = size / camera.scale;
  return toView(camera, [clamp(x, 0, table.width - room), clamp(y, room, table.height)]);
}

/** Each objective glows in its holder's colour, and flies a flag. */
export function paintObjectives(ctx: CanvasRenderingContext2D, viewport: Viewport, { table, holders }: Scene): void {
  const width = (1.6 * unitOf(viewport)) / viewport.camera.scale;
  const size = Math.max(9, viewport.badge * 1.3);
  for (const { id, outline } of table.terrain.filter(({ objective }) => objective)) {
    const holder = holders?.find(({ piece }) => piece === id)?.side;
    const { fill, text } = holder
      ? factionIn(viewport, holder).colours
      : { fill: theme('paper'), text: theme('paper') };
    onTable(ctx, viewport.camera, table, () => {
      traceOutline(ctx, outline);
      for (const [wide, opacity] of GLOW) faded(ctx, opacity, () => stroke(ctx, text, width * wide));
      stroke(ctx, holder ? fill : `${theme('ink')}c0`, width * 2.1);
      stroke(ctx, text, width);
    });
    stamp(ctx, flagSpot(viewport, table, outline, size), size, 24, () => {
      const cloth = CLOTHS[holder ?? 'nobody'];
      strokePath(ctx, 'M12 12L23 19', `${theme('ink')}60`, 2.5);
      strokePath(ctx, POLE + cloth, theme('ink'), 4);
      fillPath(ctx, cloth, fill);
      strokePath(ctx, POLE + cloth, theme('paper'), 1.4);
    });
  }
}
