import type { Side, Token } from '#shared/battle/terms';
import type { Point } from '#shared/geometry/points';
import { BADGE_RIM, BADGE_SIZE, BADGES, TOKEN_SIZE, TOKENS } from '../../ui/emblems';
import { factionIn, type Viewport } from '../figure-layout';
import { disc, fillPath, stamp, stroke, strokePath } from './canvas';
import { theme } from './theme';

const GRID = 24;

/** Line drawings to match the page's icons. */
const ICONS = {
  ban: 'M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0M5 5L19 19',
  hidden: 'M2 12q10-13 20 0q-10 13-20 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M3 3L21 21',
  crack: 'M14 2L7 11L17 13L10 22',
  eye: 'M2 12Q6 5 12 5T22 12Q18 19 12 19T2 12M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
  turn: 'M21 12a9 9 0 1 1-3-6.7L21 8M21 2V8H15',
  resize: 'M4 4L20 20M4 12V4H12M20 12V20H12',
  north: 'M12 20V4M5 11l7-7 7 7',
  east: 'M4 12H20M13 5l7 7-7 7',
  south: 'M12 4V20M5 13l7 7 7-7',
  west: 'M20 12H4M11 5l-7 7 7 7',
};

export type Icon = keyof typeof ICONS;

export function paintIcon(
  ctx: CanvasRenderingContext2D,
  icon: Icon,
  centre: Point,
  size: number,
  colour: string,
  weight = 2.4,
): void {
  stamp(ctx, centre, size, GRID, () => strokePath(ctx, ICONS[icon], colour, weight));
}

/** An icon on a disc. */
export function paintIconDisc(
  ctx: CanvasRenderingContext2D,
  icon: Icon,
  centre: Point,
  size: number,
  colour: string,
  weight?: number,
): void {
  disc(ctx, centre, size / 2, colour);
  stroke(ctx, theme('ink'), size / 18);
  paintIcon(ctx, icon, centre, size * 0.62, theme('ink'), weight);
}

export function paintWarning(ctx: CanvasRenderingContext2D, centre: Point, size: number): void {
  const triangle = 'M12 2L23 21H1Z';
  stamp(ctx, centre, size, GRID, () => {
    strokePath(ctx, triangle, theme('ink'), 3);
    fillPath(ctx, triangle, theme('refuse'));
    strokePath(ctx, 'M12 9.5V13.5M12 17.5v.1', theme('ink'), 2.6);
  });
}

export function paintToken(ctx: CanvasRenderingContext2D, token: Token, centre: Point, size: number): void {
  stamp(ctx, centre, size, TOKEN_SIZE, () => {
    for (const { path, fill } of TOKENS[token]) fillPath(ctx, path, theme(fill));
  });
}

export function paintBadge(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { side, number }: { side: Side; number: number },
  centre: Point,
  size: number,
): void {
  const { path, middle } = BADGES[side];
  const { fill, ink } = factionIn(viewport, side).colours;
  stamp(ctx, centre, size, BADGE_SIZE, () => {
    fillPath(ctx, path, fill);
    strokePath(ctx, path, ink, BADGE_RIM);
    ctx.fillStyle = ink;
    ctx.font = `800 17px ${theme('font-text')}`;
    ctx.textAlign = 'center';
    ctx.fillText(String(number), BADGE_SIZE / 2, BADGE_SIZE * middle + 5.8, BADGE_SIZE - 6);
  });
}
