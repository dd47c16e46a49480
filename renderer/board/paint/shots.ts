// How each kind of troop fires. `share` runs from 0, as the dice land, to 1, as the last shot does.
import { SHOT_KINDS, type ShotKind } from '#shared/battle/shots';
import type { Family } from '#shared/battle/terms';
import type { Figure } from '#shared/battle/views';
import { between, boxAround, distance, type Box, type Point, type Pose } from '#shared/geometry/points';
import { sizeOf } from '../../ui/models/formation';
import { muzzlesOf } from '../../ui/models/paint';
import { toView } from '../camera';
import type { Viewport } from '../figure-layout';
import { FIRE, paintPuff, shareOf } from './blast';
import { faded, isolated, radians, stroke, trace, unitOf } from './canvas';

/** One muzzle's part in a volley. `lag`, from 0 to 1, is its place in the order of firing. */
interface Shot {
  from: Point;
  to: Point;
  lag: number;
  colour: string;
  unit: number;
}

type Painter = (ctx: CanvasRenderingContext2D, shot: Shot, share: number) => void;

const COLOURS: Record<Family, string> = { human: FIRE, swarm: '#8dff3a', robot: '#35d8ff', counter: FIRE };
/** How far a rocket swings from the straight line, as a share of its length. */
const SWING = 0.16;
/** The widest flash, in line widths. */
const FLASH = 17;

/** It is cased in dark, to show on snow. */
function streak(ctx: CanvasRenderingContext2D, points: Point[], colour: string, width: number): void {
  trace(ctx, points);
  stroke(ctx, '#20101040', width * 2.8);
  stroke(ctx, colour, width * 2);
  stroke(ctx, '#fffdf0', width * 0.9);
}

function bolt(ctx: CanvasRenderingContext2D, shot: Shot, flown: number, length: number, width: number): void {
  if (flown === 0 || flown === 1) return;
  const { from, to, colour, unit } = shot;
  const tail = Math.max(0, flown - (length * unit) / Math.max(1, distance(from, to)));
  paintPuff(ctx, from, Math.min(FLASH, width * 6) * unit, colour, 1.5 - 3 * flown);
  streak(ctx, [between(from, to, tail), between(from, to, flown)], colour, width * unit);
}

function alongArc({ from, to }: Shot, swing: number, flown: number): Point {
  const [[x, y], aside] = [between(from, to, flown), 4 * flown * (1 - flown) * swing * SWING];
  return [x + (from[1] - to[1]) * aside, y + (to[0] - from[0]) * aside];
}

const PAINTERS: Record<ShotKind, Painter> = {
  /** A rattle of tracer from every model. */
  infantry(ctx, shot, share) {
    for (const round of [0, 0.32]) bolt(ctx, shot, shareOf(share, round + 0.28 * shot.lag, 0.4), 17, 1.45);
  },
  /** One heavy shell from each barrel. */
  gun(ctx, shot, share) {
    const flown = shareOf(share, 0.2 * shot.lag, 1 - 0.2 * shot.lag);
    bolt(ctx, shot, flown, 42, 2.6);
    if (flown > 0) paintPuff(ctx, between(shot.from, shot.to, flown), 9 * shot.unit, shot.colour);
  },
  /** A salvo that fans out on trails of smoke. */
  rockets(ctx, shot, share) {
    for (const round of [0, 1]) {
      const flown = shareOf(share, 0.15 * round + 0.15 * shot.lag, 0.7) ** 1.4;
      if (flown === 0 || flown === 1) continue;
      const swing = (2 * shot.lag - 0.75) * (round === 0 ? 1 : -0.6);
      const trail = (length: number): Point[] =>
        [1, 0.75, 0.5, 0.25, 0].map((back) => alongArc(shot, swing, Math.max(0, flown - back * length)));
      trace(ctx, trail(0.5));
      stroke(ctx, '#b4aeb058', 4.5 * shot.unit);
      trace(ctx, trail(0.25));
      stroke(ctx, '#d8d2d0a0', 2.6 * shot.unit);
      streak(ctx, trail(0.05), shot.colour, 1.4 * shot.unit);
      paintPuff(ctx, alongArc(shot, swing, flown), 6.5 * shot.unit, shot.colour);
    }
  },
  /** A beam that gathers at the muzzle, and then holds on the target. */
  walker(ctx, { from, to, colour, unit }, share) {
    const reach = shareOf(share, 0.3, 0.2);
    if (reach > 0) {
      const [tip, width] = [between(from, to, reach), unit * (1.5 + 2 * shareOf(share, 0.3, 0.6))];
      trace(ctx, [from, tip]);
      faded(ctx, 0.25, () => stroke(ctx, colour, 4.5 * width));
      streak(ctx, [from, tip], colour, width);
      paintPuff(ctx, tip, FLASH * unit * share, colour);
    }
    paintPuff(ctx, from, 0.8 * FLASH * unit * shareOf(share, 0, 0.3), colour);
  },
};

/** A point on a base at that pose, in pixels. */
function onBase({ camera }: Viewport, at: Pose, [x, y]: Point): Point {
  const [cos, sin] = [Math.cos(radians(at[2])), Math.sin(radians(at[2]))];
  return toView(camera, [at[0] + x * cos - y * sin, at[1] + x * sin + y * cos]);
}

/** Gives the pixels that it may span. */
export function paintVolley(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  attacker: Figure,
  target: Figure,
  share: number,
): Box {
  const [kind, unit] = [SHOT_KINDS[attacker.silhouette], unitOf(viewport)];
  // Shots close up, so that all of them land on the target's base.
  const { width, depth } = sizeOf(target.base);
  const spread = Math.min(width, depth) / sizeOf(attacker.base).width;
  const muzzles = muzzlesOf(attacker).slice(0, 8);
  const shots = muzzles.map((muzzle, index): Shot => ({
    from: onBase(viewport, attacker.at, muzzle),
    to: onBase(viewport, [target.at[0], target.at[1], attacker.at[2]], [muzzle[0] * spread, 0]),
    lag: index / muzzles.length,
    colour: COLOURS[attacker.family ?? 'human'],
    unit,
  }));
  isolated(ctx, () => {
    ctx.lineCap = 'round';
    for (const shot of shots) PAINTERS[kind](ctx, shot, share);
  });
  const swings = kind === 'rockets' ? [-1.25, 1.25] : [0];
  const reached = shots.flatMap((shot) =>
    swings.flatMap((swing) => [0, 0.25, 0.5, 0.75, 1].map((flown) => alongArc(shot, swing, flown))),
  );
  return boxAround(reached, FLASH * unit);
}
