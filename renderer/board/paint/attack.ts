import { clamp } from '#shared/clamp';
import { between, boxAround, boxOver, type Box, type Point } from '#shared/geometry/points';
import type { AttackParties } from '../action-marks';
import { toView } from '../camera';
import type { Viewport } from '../figure-layout';
import type { LabelSpace } from '../label-space';
import { faded, fill, isolated, stroke, trace, traceCircle, traceOutline, unitOf } from './canvas';
import { theme } from './theme';
import { crosshairRadius } from './under-marks';

/** When each part happens, as shares of the whole attack. */
const VOLLEY = [0, 0.1, 0.2];
const FLIGHT = 0.3;
const IMPACT = 0.3;
const POP = 0.4;

const BURST_POINTS = 12;
/** In radii of the crosshair. */
const WIDEST_BLAST = 1.6;

const shareOf = (progress: number, start: number, length: number): number => clamp((progress - start) / length, 0, 1);

/** Swells a little past 1, and settles. */
const overshoot = (share: number): number => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

function paintShots(ctx: CanvasRenderingContext2D, unit: number, from: Point, to: Point, progress: number): void {
  for (const start of VOLLEY) {
    const flown = shareOf(progress, start, FLIGHT);
    if (flown === 0 || flown === 1) continue;
    trace(ctx, [between(from, to, Math.max(0, flown - 0.14)), between(from, to, flown)]);
    stroke(ctx, `${theme('heat')}b0`, 9 * unit);
    stroke(ctx, theme('paper'), 4 * unit);
  }
}

function paintBurst(ctx: CanvasRenderingContext2D, radius: number, damage: number): void {
  const corners = Array.from({ length: 2 * BURST_POINTS }, (_, index): Point => {
    const angle = (index * Math.PI) / BURST_POINTS;
    const reach = index % 2 === 0 ? radius : radius * 0.72;
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
  traceOutline(ctx, corners);
  fill(ctx, theme('damage-temporary'));
  stroke(ctx, theme('ink'), radius / 18);
  ctx.fillStyle = theme('ink');
  ctx.font = `${Math.round(radius * 0.95)}px ${theme('font-display')}`;
  ctx.textAlign = 'center';
  ctx.fillText(String(damage), 0, radius * 0.33, radius * 1.25);
}

/** The shots and the damage, `progress` of the way from 0 to 1. At 1 only the damage is left. Gives the pixels that they may span. */
export function paintAttack(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { attackers, target, damage }: AttackParties,
  progress: number,
  space: LabelSpace,
): Box {
  if (damage === null) return boxOver([]);
  const unit = unitOf(viewport);
  const centre = toView(viewport.camera, target.at);
  const ring = crosshairRadius(viewport, target);
  isolated(ctx, () => {
    ctx.lineCap = 'round';
    for (const { at } of attackers) paintShots(ctx, unit, toView(viewport.camera, at), centre, progress);
  });

  const blast = shareOf(progress, IMPACT, 1 - IMPACT);
  if (blast > 0 && blast < 1) {
    traceCircle(ctx, centre, ring * (0.3 + (WIDEST_BLAST - 0.3) * Math.sqrt(blast)));
    faded(ctx, 1 - blast, () => stroke(ctx, theme('heat'), 8 * unit * (1 - blast)));
  }

  const radius = 32 * unit;
  for (const { at } of attackers) {
    const from = toView(viewport.camera, at);
    for (const share of [0.5, 0.6, 0.7, 0.8]) space.reserve(boxAround([between(from, centre, share)], 4 * unit));
  }
  const burst = space.beside({ width: 2 * radius, height: 2 * radius }, boxAround([centre], ring), unit);
  const pop = shareOf(progress, POP, 1 - POP);
  if (pop > 0) {
    isolated(ctx, () => {
      ctx.translate(burst.left + radius, burst.top + radius);
      ctx.scale(overshoot(pop), overshoot(pop));
      paintBurst(ctx, radius, damage);
    });
  }
  const muzzles = boxAround(attackers.map(({ at }) => toView(viewport.camera, at)));
  return boxOver([muzzles, boxAround([centre], WIDEST_BLAST * ring), burst]);
}
