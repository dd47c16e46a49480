import { ATTACK_MS } from '#shared/battle/shots';
import { between, boxAround, boxOver, distance, type Box, type Point } from '#shared/geometry/points';
import { placed } from '../../ui/models/sprites';
import type { AttackParties } from '../action-marks';
import { toView } from '../camera';
import type { Viewport } from '../figure-layout';
import type { LabelSpace } from '../label-space';
import { BLAST_MS, WHOLE_ATTACK_MS } from '../motion';
import { paintBlast, shareOf } from './blast';
import { faded, fill, stroke, traceCircle, traceOutline, unitOf } from './canvas';
import { paintVolley } from './shots';
import { theme } from './theme';
import { crosshairRadius } from './under-marks';

const POP_MS = 350;
/** In radii of the crosshair. */
const WIDEST = 1.7;
/** The ways from the crosshair in which the damage may stand. */
const SIDES = [0, 180, 270, 90, 330, 210, 30, 150, 300, 240, 60, 120].map((degrees): Point => [
  Math.cos((degrees * Math.PI) / 180),
  Math.sin((degrees * Math.PI) / 180),
]);

/** Swells a little past 1, and settles. */
const overshoot = (share: number): number => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

function paintNumber(ctx: CanvasRenderingContext2D, damage: number, height: number): void {
  const text = [String(damage), 0, height * 0.34, height * 1.1] as const;
  ctx.font = `${Math.round(height)}px ${theme('font-display')}`;
  ctx.textAlign = 'center';
  ctx.lineJoin = 'round';
  ctx.lineWidth = height / 6;
  ctx.strokeStyle = theme('ink');
  ctx.strokeText(...text);
  ctx.fillStyle = theme('damage-temporary');
  ctx.fillText(...text);
}

/** A pointer from the edge of the number at `from` to the unit that took the damage. */
function paintPointer(ctx: CanvasRenderingContext2D, from: Point, to: Point, height: number, short: number): void {
  const start = 0.42 * height;
  const end = Math.max(start + 0.3 * height, distance(from, to) - short);
  placed(ctx, from, 1, Math.atan2(to[1] - from[1], to[0] - from[0]), () => {
    traceOutline(ctx, [
      [start, -0.16 * height],
      [end, 0],
      [start, 0.16 * height],
    ]);
    stroke(ctx, theme('ink'), height / 9);
    fill(ctx, theme('damage-temporary'));
  });
}

/**
 * An attack, `progress` of the way from 0 to 1: the aim closes in while the dice land, the shots fly, and they burst.
 * At 1 only the damage is left. Gives the pixels that it may span.
 */
export function paintAttack(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  { attackers, target, damage }: AttackParties,
  progress: number,
  space: LabelSpace,
): Box {
  if (damage === null) return boxOver([]);
  const [unit, time] = [unitOf(viewport), progress * WHOLE_ATTACK_MS];
  const centre = toView(viewport.camera, target.at);
  const ring = crosshairRadius(viewport, target);
  const around = progress < 1 ? [boxAround([centre], WIDEST * ring + 2 * unit)] : [];
  const impact = ATTACK_MS.dice + ATTACK_MS.shot;

  if (time < ATTACK_MS.dice) {
    const aim = time / ATTACK_MS.dice;
    traceCircle(ctx, centre, ring * (1 + (WIDEST - 1) * (1 - aim) ** 2));
    faded(ctx, 0.3 + 0.7 * aim, () => stroke(ctx, theme('paper'), 2 * unit));
    return boxOver(around);
  }
  if (time < impact) {
    const flight = shareOf(time, ATTACK_MS.dice, ATTACK_MS.shot);
    return boxOver(attackers.map((attacker) => paintVolley(ctx, viewport, attacker, target, flight)));
  }

  const force = Math.min(1, damage / 12);
  const blast = shareOf(time, impact, BLAST_MS);
  paintBlast(ctx, centre, ring * WIDEST * (0.55 + 0.45 * force), blast, 3 + Math.round(3 * force));
  for (const { at } of attackers) {
    const from = toView(viewport.camera, at);
    space.reserve(boxAround([from], 2.2 * viewport.badge));
    for (const share of [0.5, 0.6, 0.7, 0.8]) space.reserve(boxAround([between(from, centre, share)], 4 * unit));
  }
  const height = 46 * unit;
  const size = { width: (damage > 9 ? 1.3 : 0.9) * height, height };
  const places = SIDES.map(([x, y]): Point => [
    centre[0] + x * (ring + size.width / 2),
    centre[1] + y * (ring + height / 2),
  ]);
  // Of equally clear places, the farthest from the attackers is used, so that the damage is not read as theirs.
  const clearance = (place: Point): number =>
    Math.min(...attackers.map(({ at }) => distance(place, toView(viewport.camera, at))));
  places.sort((a, b) => clearance(b) - clearance(a));
  const label = space.among(size, places, boxAround([centre], ring / 2));
  const pop = overshoot(shareOf(time, impact, POP_MS));
  const middle = [(label.left + label.right) / 2, (label.top + label.bottom) / 2] as const;
  if (pop > 0.5) paintPointer(ctx, middle, centre, height, 0.5 * ring);
  if (pop > 0.01) placed(ctx, middle, pop, 0, () => paintNumber(ctx, damage, height));
  return boxOver([...around, label, boxAround([centre], ring / 2), boxAround([middle], 0.8 * height)]);
}
