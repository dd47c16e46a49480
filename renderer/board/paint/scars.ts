// Wrecks, craters and scorching. They are flat and sooty, with embers that glow, so that none is taken for terrain or for a unit.
import type { ShotKind } from '#shared/battle/shots';
import type { Scar, Scene } from '#shared/battle/views';
import { outerRadius } from '#shared/geometry/bases';
import { boxAround, boxesMeet, type Box, type Point, type Pose } from '#shared/geometry/points';
import { seeded, type Random } from '#shared/random';
import { formationOf } from '../../ui/models/formation';
import { ASHEN, BURNT } from '../../ui/models/livery';
import { modelSprite, type Troop } from '../../ui/models/paint';
import { drawSprite, haze, placed, type Sprite } from '../../ui/models/sprites';
import { toView } from '../camera';
import type { Viewport } from '../figure-layout';
import { disc, fill, isolated, radians, stroke, strokePath, trace, traceOutline } from './canvas';

/** Anything that the battle has left on the ground. `size` is its breadth in centimetres. */
export type Remains = Scar | { kind: 'wreck'; at: Pose; size: number; troop: Troop };

export function remainsIn({ scars, figures }: Scene): Remains[] {
  if (!scars) return [];
  const wrecks = figures
    .filter(({ status, hidden }) => status === 'destroyed' && !hidden)
    .map(({ at, silhouette, family, base }): Remains => {
      return { kind: 'wreck', at, size: 3.4 * outerRadius(base), troop: { silhouette, family, base } };
    });
  return [...scars, ...wrecks];
}

const soot = (ctx: CanvasRenderingContext2D, x: number, y: number, radius: number): void =>
  haze(ctx, x, y, radius, ['#0d0a0ce8', '#0d0a0cb0', '#0d0a0c48', '#0d0a0c00']);

function ember(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  haze(ctx, x, y, radius, ['#ff7a1ee0', '#e8401070', '#c0280820', '#c0280800']);
  haze(ctx, x, y, radius * 0.36, ['#fff6c8', '#ffc040', '#ff8a2a00']);
}

/** Sparks that lie within `reach` of the middle. */
function cinders(ctx: CanvasRenderingContext2D, random: Random, count: number, reach: number): void {
  for (let spark = 0; spark < count; spark++) {
    const far = reach * (0.35 + 0.65 * random());
    ember(ctx, far * Math.cos(2.4 * spark), far * Math.sin(2.4 * spark), 0.025 + 0.035 * random());
  }
}

/** Tongues of flame in a pool of their own light. */
function fire(ctx: CanvasRenderingContext2D, random: Random, x: number, y: number, radius: number): void {
  haze(ctx, x, y, 2.1 * radius, ['#ff6a1ab0', '#e8401048', '#c0280800']);
  for (const [colour, share] of [
    ['#e8401c', 1],
    ['#ff9a2a', 0.72],
    ['#fff0b0', 0.4],
  ] as const) {
    traceOutline(
      ctx,
      Array.from({ length: 14 }, (_, point): Point => {
        const [bearing, far] = [(point * Math.PI) / 7, share * radius * (point % 2 === 0 ? 0.7 + 0.5 * random() : 0.5)];
        return [x + far * Math.cos(bearing), y + far * Math.sin(bearing)];
      }),
    );
    fill(ctx, `${colour}d8`);
  }
}

/** A hole, with the streaks of what was thrown out of it. */
function crater(ctx: CanvasRenderingContext2D, random: Random, x: number, y: number, radius: number): void {
  soot(ctx, x, y, radius);
  for (let streak = 0; streak < 13; streak++) {
    placed(ctx, [x, y], radius, 2 * Math.PI * random(), () => {
      traceOutline(ctx, [
        [-0.07, 0],
        [0, 0.55 + 0.45 * random()],
        [0.07, 0],
      ]);
      fill(ctx, '#0d0a0c88');
    });
  }
  disc(ctx, [x, y], radius * 0.36, '#d8c8b038');
  haze(ctx, x, y, radius * 0.33, ['#060507f0', '#060507e0', '#060507b0', '#06050700']);
  ember(ctx, x, y, radius * 0.36);
}

/** Each is painted in a square of side 1, with the shot flying upwards. */
const SCARS: Record<ShotKind, (ctx: CanvasRenderingContext2D, random: Random) => void> = {
  infantry(ctx, random) {
    haze(ctx, 0, 0, 0.45, ['#0d0a0cc0', '#0d0a0c80', '#0d0a0c00']);
    for (let pock = 0; pock < 11; pock++) soot(ctx, (random() - 0.5) * 0.5, (random() - 0.5) * 0.7, 0.08);
    cinders(ctx, random, 7, 0.27);
  },
  gun(ctx, random) {
    crater(ctx, random, 0, 0, 0.48);
    cinders(ctx, random, 5, 0.3);
  },
  rockets(ctx, random) {
    crater(ctx, random, -0.2, 0.14, 0.27);
    crater(ctx, random, 0.22, 0.08, 0.23);
    crater(ctx, random, 0, -0.22, 0.26);
  },
  walker(ctx) {
    for (let step = -3; step <= 3; step++) soot(ctx, 0, step * 0.1, 0.19 - 0.02 * Math.abs(step));
    trace(ctx, [
      [0, -0.3],
      [0.015, -0.1],
      [-0.015, 0.1],
      [0, 0.3],
    ]);
    stroke(ctx, '#060507c0', 0.06);
    stroke(ctx, '#e8401070', 0.06);
    stroke(ctx, '#ffb040', 0.018);
  },
};

/** Lying on its face with its limbs flung out, and a body's length long. */
const FALLEN = {
  limbs: 'M-.1-.14L-.3-.1L-.36-.32M.1-.14L.3-.02L.28.16M-.06.14L-.16.48M.06.14L.2.28L.14.48',
  trunk: 'M0-.12V.1',
  head: 'M0-.33v0',
  weapon: 'M.46-.42L.38.02',
};

/** Troops on foot would be mere blots from above, so they are drawn lying down, in the grey of ash. */
function paintFallen(ctx: CanvasRenderingContext2D): void {
  for (const [path, colour, width] of [
    [FALLEN.weapon, BURNT.steel, 0.07],
    [FALLEN.limbs, '#8d8780', 0.12],
    [FALLEN.trunk, '#a39c93', 0.28],
    [FALLEN.head, '#cfc8bc', 0.24],
  ] as const) {
    strokePath(ctx, path, BURNT.floor, width + 0.08);
    strokePath(ctx, path, colour, width);
  }
}

/** Burnt models lie askew, with no base under them. */
function paintWreck(ctx: CanvasRenderingContext2D, troop: Troop, breadth: number): void {
  const random = seeded(7);
  const { size, places } = formationOf(troop.silhouette, troop.base);
  const isOnFoot = troop.silhouette.endsWith('infantry');
  haze(ctx, 0, 0, 0.5, ['#0d0a0cf0', '#0d0a0ce8', '#0d0a0cb0', '#0d0a0c00']);
  crater(ctx, random, 0, 0, 0.48);
  haze(ctx, 0, 0, 0.4, ['#ff6a1a90', '#e8401040', '#c0280800']);
  cinders(ctx, random, 12, 0.4);
  for (let shard = 0; shard < 16; shard++) {
    const [bearing, reach] = [2 * Math.PI * random(), 0.18 + 0.24 * random()];
    placed(ctx, [reach * Math.cos(bearing), reach * Math.sin(bearing)], 0.012 + 0.014 * random(), 7 * bearing, () => {
      traceOutline(ctx, [
        [-1, -0.6],
        [1, 0],
        [-0.4, 0.9],
      ]);
      fill(ctx, shard % 3 === 0 ? BURNT.steel : BURNT.iron);
    });
  }
  if (isOnFoot) {
    for (const [index, bearing] of [0.3, 2.4, 4.4].entries()) {
      placed(ctx, [0.23 * Math.cos(bearing), 0.22 * Math.sin(bearing)], 0.27, 1 + 2.6 * index, () =>
        troop.family === 'swarm' ? drawSprite(ctx, modelSprite(troop, ASHEN, 0), 1) : paintFallen(ctx),
      );
    }
    fire(ctx, random, 0, 0, 0.13);
    return;
  }
  for (const [x, y] of places.slice(0, 5)) {
    placed(ctx, [(1.15 * x) / breadth, (1.15 * y) / breadth], (0.95 * size) / breadth, 2.4 * (random() - 0.4), () => {
      drawSprite(ctx, modelSprite(troop, BURNT, 0), 1);
      fire(ctx, random, 0.08, 0.14, 0.3);
    });
  }
}

const spriteOf = (remains: Remains): Sprite => ({
  key: remains.kind === 'wreck' ? `wreck ${JSON.stringify(remains.troop)}` : `scar ${remains.kind}`,
  width: 1,
  height: 1,
  paint: (ctx) =>
    remains.kind === 'wreck' ? paintWreck(ctx, remains.troop, remains.size) : SCARS[remains.kind](ctx, seeded(3)),
});

export const remainsBox = ({ camera }: Viewport, { at, size }: Remains): Box =>
  boxAround([toView(camera, at)], (size * camera.scale) / 2 + 2);

export function paintRemains(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  table: Scene['table'],
  all: readonly Remains[],
): void {
  const { camera, view } = viewport;
  const screen = { left: 0, top: 0, right: view.width, bottom: view.height };
  const seen = all.filter((remains) => boxesMeet(screen, remainsBox(viewport, remains)));
  if (seen.length === 0) return;
  isolated(ctx, () => {
    ctx.beginPath();
    ctx.rect(camera.x, camera.y, table.width * camera.scale, table.height * camera.scale);
    ctx.clip();
    for (const remains of seen) {
      const { at, size } = remains;
      placed(ctx, toView(camera, at), size * camera.scale, radians(at[2]), () => drawSprite(ctx, spriteOf(remains), 1));
    }
  });
}
