// Paints models and their bases, lit from the top left of the screen as the terrain is.
import type { DamageLimits } from '#shared/battle/house-rules';
import type { Family, Silhouette } from '#shared/battle/terms';
import type { Base } from '#shared/geometry/bases';
import type { Point } from '#shared/geometry/points';
import { formationOf, lossesOf, rimOf, sizeOf } from './formation';
import { HUMAN } from './human';
import { mixed, type Livery } from './livery';
import type { Model, Part } from './parts';
import { ROBOT } from './robot';
import { densityOf, drawSprite, haze, placed, type Sprite } from './sprites';
import { SWARM } from './swarm';

/** What decides a unit's models. */
export interface Troop {
  silhouette: Silhouette;
  family?: Family;
  base: Base;
  permanent?: number;
  limits?: DamageLimits;
  /** The degrees by which each model is turned on the base. */
  aim?: number;
}

const RANGES = { human: HUMAN, swarm: SWARM, robot: ROBOT, counter: HUMAN };
const OUTLINE = '#080a14';
/** The side of a model's sprite, in its grid, with room for barrels and shadows. */
const MODEL_ROOM = 132;

const modelOf = ({ family = 'human', silhouette }: Troop): Model => RANGES[family][silhouette];

const turnOf = ({ aim = 0 }: Troop): number => (aim * Math.PI) / 180;

/** The way that shadows fall, as a unit sees it that has made so many quarter turns. */
function shadowWay(quarters: number): Point {
  const angle = Math.PI / 4 - (quarters * Math.PI) / 2;
  return [Math.cos(angle), Math.sin(angle)];
}

function fillAt(ctx: CanvasRenderingContext2D, path: Path2D, [x, y]: Point, by: number, colour: string): void {
  ctx.fillStyle = colour;
  placed(ctx, [x * by, y * by], 1, 0, () => ctx.fill(path));
}

function paintPart(ctx: CanvasRenderingContext2D, part: Part, colour: string, way: Point, line: number): void {
  const path = new Path2D(part.path);
  if (part.material === 'glow') {
    ctx.strokeStyle = `${colour}50`;
    ctx.lineWidth = 4;
    ctx.stroke(path);
    fillAt(ctx, path, way, 0, colour);
    return;
  }
  const [light, dark] = [mixed(colour, '#fffaf0', 0.55), mixed(colour, '#100a28', 0.42)];
  fillAt(ctx, path, way, 3.5, '#00000055');
  ctx.strokeStyle = OUTLINE;
  ctx.lineWidth = line;
  ctx.stroke(path);
  if (part.dome) {
    const { x, y, radius } = part.dome;
    const [left, top] = [x - way[0] * radius * 0.45, y - way[1] * radius * 0.45];
    const gradient = ctx.createRadialGradient(left, top, 0, left, top, radius * 1.5);
    [light, colour, colour, dark].forEach((stop, index) => gradient.addColorStop(index / 3, stop));
    ctx.fillStyle = gradient;
    ctx.fill(path);
    return;
  }
  // Each copy is shifted a little, and leaves an edge of the one beneath.
  ctx.save();
  ctx.clip(path);
  fillAt(ctx, path, way, 0, dark);
  ctx.translate(-2 * way[0], -2 * way[1]);
  ctx.clip(path);
  fillAt(ctx, path, way, 0, light);
  fillAt(ctx, path, way, 4, colour);
  ctx.restore();
}

/** One model, a unit long. */
export const modelSprite = (troop: Troop, livery: Livery, quarters: number): Sprite => ({
  key: [troop.family, troop.silhouette, livery.armour, quarters].join(),
  width: MODEL_ROOM / 100,
  height: MODEL_ROOM / 100,
  paint(ctx) {
    const [{ parts }, way] = [modelOf(troop), shadowWay(quarters)];
    ctx.scale(0.01, 0.01);
    ctx.lineJoin = 'round';
    const line = Math.max(2, Math.min(3.5, 1.6 / densityOf(ctx)));
    for (const { path } of parts) fillAt(ctx, new Path2D(path), way, 7, '#00000038');
    for (const part of parts) paintPart(ctx, part, livery[part.material], way, line);
  },
});

function traceBase(ctx: CanvasRenderingContext2D, base: Base, inset: number): void {
  const { width, depth } = sizeOf(base);
  const round = 'diameter' in base ? width / 2 : 1.8 * rimOf(base);
  ctx.beginPath();
  ctx.roundRect(inset - width / 2, inset - depth / 2, width - 2 * inset, depth - 2 * inset, Math.max(0, round - inset));
}

function paintBase(ctx: CanvasRenderingContext2D, base: Base, livery: Livery, [x, y]: Point): void {
  const [{ width, depth }, rim] = [sizeOf(base), rimOf(base)];
  const sloping = (...colours: string[]): CanvasGradient => {
    const gradient = ctx.createLinearGradient(-x * width * 0.6, -y * depth * 0.6, x * width * 0.6, y * depth * 0.6);
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
  };
  const layer = (inset: number, paint: string | CanvasGradient): void => {
    traceBase(ctx, base, inset * rim);
    ctx.fillStyle = paint;
    ctx.fill();
  };
  // A shadow, and a dark halo that parts the base from a busy roof.
  for (const step of [1, 2, 3, 4]) {
    placed(ctx, [x * step * rim * 0.45, y * step * rim * 0.45], 1, 0, () => layer(-0.28 * step, '#00000048'));
    layer(-0.4 * step, '#00000030');
  }
  layer(-0.5, OUTLINE);
  layer(-0.1, sloping(mixed(livery.rim, '#ffffff', 0.62), mixed(livery.rim, '#ffffff', 0.2), livery.rim));
  layer(1.05, OUTLINE);
  layer(1.25, sloping(livery.floor, mixed(livery.floor, livery.rim, 0.16)));
}

/** Where a model is holed, in its own lengths. */
const WOUNDS: Point[] = [
  [0.14, 0.14],
  [-0.2, -0.04],
  [0.04, -0.18],
];

/** A base with its models, in centimetres. `quarters` is its facing to the nearest quarter turn, for the light. */
export function unitSprite(troop: Troop, livery: Livery, quarters: number): Sprite {
  const { silhouette, family, base, permanent = 0, aim = 0 } = troop;
  const { standing, wounds } = lossesOf(silhouette, permanent, troop.limits);
  const [{ width, depth }, margin] = [sizeOf(base), 5 * rimOf(base)];
  return {
    key: [family, silhouette, 'diameter' in base, width, depth, standing, wounds, livery.armour, quarters, aim].join(),
    width: width + margin,
    height: depth + margin,
    paint(ctx) {
      paintBase(ctx, base, livery, shadowWay(quarters));
      const { size, places } = formationOf(silhouette, base);
      for (const [x, y] of places.slice(standing)) haze(ctx, x, y, size * 0.42, ['#000000c0', '#00000080', '#0000']);
      const model = modelSprite(troop, livery, (quarters + Math.round(aim / 90)) % 4);
      places.slice(0, standing).forEach((place, index) =>
        placed(ctx, place, size, turnOf(troop), () => {
          drawSprite(ctx, model, 1);
          for (const [x, y] of index === standing - 1 ? WOUNDS.slice(0, wounds) : []) {
            haze(ctx, x, y, 0.2, ['#000000', '#000000d0', '#0000']);
            haze(ctx, x, y, 0.07, ['#ffe9a0', '#ff6a1a', '#ff6a1a00']);
          }
        }),
      );
    },
  };
}

/** Where the shots of a unit's standing models start, in centimetres from its centre. */
export function muzzlesOf(troop: Troop): Point[] {
  const { size, places } = formationOf(troop.silhouette, troop.base);
  const [cos, sin] = [(Math.cos(turnOf(troop)) * size) / 100, (Math.sin(turnOf(troop)) * size) / 100];
  return places
    .slice(0, lossesOf(troop.silhouette, troop.permanent ?? 0, troop.limits).standing)
    .flatMap(([x, y]) =>
      modelOf(troop).muzzles.map(([dx, dy]): Point => [x + dx * cos - dy * sin, y + dx * sin + dy * cos]),
    );
}
