import { PRINTED } from '#shared/battle/rule-numbers';
import { damageOf } from '#shared/battle/terms';
import type { Figure } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import { outerRadius, type Base } from '#shared/geometry/bases';
import { boxesMeet, normalDegrees, type Point, type Pose } from '#shared/geometry/points';
import { pictureUrl } from '#shared/pictures';
import { sizeOf } from '../../ui/models/formation';
import { liveryOf } from '../../ui/models/livery';
import { unitSprite, type Troop } from '../../ui/models/paint';
import { drawSprite, placed } from '../../ui/models/sprites';
import { SILHOUETTE_HEIGHT, SILHOUETTE_PATHS, SILHOUETTE_WIDTH } from '../../ui/silhouettes';
import { toView } from '../camera';
import { baseBox, factionIn, figureBox, shoulders, type Viewport } from '../figure-layout';
import { imageAt } from '../markers/images';
import { paintMarkers } from '../markers/paint';
import type { Placed } from '../motion';
import { paintBlast } from './blast';
import { outlinedStroke, faded, fill, fillPath, isolated, radians, rectangle, stroke, unitOf } from './canvas';
import { paintBadge, paintIconDisc, paintToken, paintWarning } from './signs';
import { theme } from './theme';

/** On a base that is narrower than this many pixels, taken all round, models are a blur. */
const LEAST_FOR_MODELS = 17;

type Miniature = Troop & Pick<Figure, 'side' | 'picture'>;

/** Traces a base's edge, or a line `outset` pixels outside it. */
export function traceBase(ctx: CanvasRenderingContext2D, { camera }: Viewport, base: Base, at: Pose, outset = 0): void {
  isolated(ctx, () => {
    ctx.translate(...toView(camera, at));
    ctx.rotate(radians(at[2]));
    ctx.beginPath();
    const half = (length: number): number => Math.max(0.5, (length * camera.scale) / 2 + outset);
    if ('diameter' in base) {
      ctx.arc(0, 0, half(base.diameter), 0, 2 * Math.PI);
    } else {
      const [across, deep] = [half(base.width), half(base.depth)];
      ctx.roundRect(-across, -deep, 2 * across, 2 * deep, Math.max(0, camera.scale * 0.25 + outset));
    }
  });
}

/** Centimetres to a unit of the art. A silhouette's corners are mostly empty, so it is fitted as an ellipse. */
function silhouetteScale(base: Base, degrees: number): number {
  if ('diameter' in base) return (0.78 * base.diameter) / SILHOUETTE_WIDTH;
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  const across = Math.hypot(SILHOUETTE_WIDTH * cos, SILHOUETTE_HEIGHT * sin);
  const deep = Math.hypot(SILHOUETTE_WIDTH * sin, SILHOUETTE_HEIGHT * cos);
  return 0.88 * Math.min(base.width / across, base.depth / deep);
}

/** Upright, and large enough to fill the base however that is turned. A band of the side's colour is left round it. */
function paintPicture(
  ctx: CanvasRenderingContext2D,
  viewport: Viewport,
  image: HTMLImageElement,
  base: Base,
  at: Pose,
  band: number,
): void {
  const { left, top, right, bottom } = baseBox(viewport, base, at);
  const scale = Math.max((right - left) / image.naturalWidth, (bottom - top) / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  isolated(ctx, () => {
    traceBase(ctx, viewport, base, at, -band);
    ctx.clip();
    ctx.imageSmoothingQuality = 'high';
    ctx.drawImage(image, (left + right - width) / 2, (top + bottom - height) / 2, width, height);
  });
}

function paintCounter(ctx: CanvasRenderingContext2D, viewport: Viewport, figure: Miniature, at: Pose): void {
  const { fill: body, ink } = factionIn(viewport, figure.side).colours;
  const rim = clamp(viewport.camera.scale * 0.13, 0.6, 3);
  traceBase(ctx, viewport, figure.base, [at[0] + 0.15, at[1] + 0.25, at[2]]);
  fill(ctx, '#0006');
  traceBase(ctx, viewport, figure.base, at, -rim / 2);
  fill(ctx, body);
  stroke(ctx, ink, rim);
  const image = figure.picture && imageAt(pictureUrl(figure.picture));
  if (image) {
    paintPicture(ctx, viewport, image, figure.base, at, 2.5 * rim);
    return;
  }
  isolated(ctx, () => {
    const scale = silhouetteScale(figure.base, at[2]) * viewport.camera.scale;
    ctx.translate(...toView(viewport.camera, at));
    ctx.scale(scale, scale);
    ctx.translate(-SILHOUETTE_WIDTH / 2, -SILHOUETTE_HEIGHT / 2);
    fillPath(ctx, SILHOUETTE_PATHS[figure.silhouette], ink);
  });
}

export function paintMiniature(ctx: CanvasRenderingContext2D, viewport: Viewport, figure: Miniature, at: Pose): void {
  const [{ camera }, { width, depth }] = [viewport, sizeOf(figure.base)];
  const isFlat = figure.family === 'counter' || Math.sqrt(width * depth) * camera.scale < LEAST_FOR_MODELS;
  if (isFlat || figure.picture) {
    paintCounter(ctx, viewport, figure, at);
    return;
  }
  const livery = liveryOf(figure.side, factionIn(viewport, figure.side).colours);
  const sprite = unitSprite(figure, livery, Math.round(normalDegrees(at[2]) / 90) % 4);
  placed(ctx, toView(camera, at), camera.scale, radians(at[2]), () => drawSprite(ctx, sprite));
}

/** The line lies just outside the base, where the miniature leaves it showing. Red's is barred and Blue's plain. */
function paintStand(ctx: CanvasRenderingContext2D, viewport: Viewport, { side, base }: Figure, at: Pose): void {
  const { colours } = factionIn(viewport, side);
  const width = Math.max(3, viewport.camera.scale * 0.22);
  traceBase(ctx, viewport, base, at, width / 2);
  fill(ctx, `${theme('ink')}50`);
  // Both lines are light and cased in black, so that neither is lost on ground of its own colour.
  outlinedStroke(ctx, side === 'red' ? colours.ink : colours.fill, width, width / 2);
  if (side === 'red') stroke(ctx, colours.fill, width, [1.5 * width, 3 * width]);
}

function paintDamage(ctx: CanvasRenderingContext2D, viewport: Viewport, { figure, at }: Placed): void {
  if (damageOf(figure) === 0) return;
  const { badge } = viewport;
  const box = baseBox(viewport, figure.base, at);
  const edge = Math.round(unitOf(viewport) * 0.7);
  const width = Math.round(clamp(box.right - box.left, badge, badge * 2.4));
  // On its own base it is slim and keeps to the rim, to leave the models showing.
  const tucked = figure.signs?.tucked;
  const height = Math.round(badge * (tucked ? 0.1 : 0.19)) + 1;
  const left = Math.round((box.left + box.right - width) / 2);
  const top = Math.round(tucked ? box.bottom - height : box.bottom + edge + badge * 0.08);
  const lengthOf = (damage: number): number =>
    Math.round(width * Math.min(1, damage / (figure.limits ?? PRINTED).destroyedAt));
  rectangle(ctx, left - edge, top - edge, width + 2 * edge, height + 2 * edge, theme('ink'));
  rectangle(ctx, left, top, lengthOf(damageOf(figure)), height, theme('damage-temporary'));
  rectangle(ctx, left, top, lengthOf(figure.permanent), height, theme('damage-permanent'));

  const corner: Point = [left + width + badge * 0.4, top];
  if (figure.peril) paintWarning(ctx, corner, badge);
  else if (figure.crippled) paintIconDisc(ctx, 'crack', corner, badge * 0.8, theme('refuse'), 3.6);
}

function paintSigns(ctx: CanvasRenderingContext2D, viewport: Viewport, { figure, at }: Placed): void {
  const { badge, token } = shoulders(viewport, figure.base, at, figure.signs);
  const size = viewport.badge * 0.95;
  if (figure.yellow) paintToken(ctx, 'yellow', token, size);
  if (figure.red)
    paintToken(ctx, 'red', figure.yellow ? [token[0] + size * 0.62, token[1] + size * 0.45] : token, size);
  if (figure.hidden) paintIconDisc(ctx, 'hidden', badge, viewport.badge * 1.15, theme('secret'), 2.6);
  else paintBadge(ctx, viewport, figure, badge, viewport.badge);
}

/** It leaves the side's colour showing through. */
function paintHiddenTint(ctx: CanvasRenderingContext2D, viewport: Viewport, { figure, at }: Placed): void {
  if (!figure.hidden) return;
  const unit = unitOf(viewport);
  traceBase(ctx, viewport, figure.base, at, 2.5 * unit);
  fill(ctx, `${theme('toon-ray')}70`);
  outlinedStroke(ctx, theme('secret'), 2 * unit, unit, [5 * unit, 3 * unit]);
}

export function paintFigures(ctx: CanvasRenderingContext2D, viewport: Viewport, figures: readonly Placed[]): void {
  const view = { left: 0, top: 0, right: viewport.view.width, bottom: viewport.view.height };
  paintMarkers(ctx, viewport, figures);
  const seen = figures.filter(
    ({ figure, at }) => !figure.marker && boxesMeet(view, figureBox(viewport, figure.base, at)),
  );
  const paintEach = (paint: (each: Placed) => void): void => {
    for (const each of seen) faded(ctx, each.opacity, () => paint(each));
  };
  // In passes, so that in a crowd no base hides a neighbour's number.
  paintEach(({ figure, at }) => (viewport.outlines ? paintStand : paintMiniature)(ctx, viewport, figure, at));
  paintEach((each) => paintHiddenTint(ctx, viewport, each));
  for (const { figure, at, blast } of seen) {
    const radius = outerRadius(figure.base) * viewport.camera.scale + 2 * viewport.badge;
    if (blast) paintBlast(ctx, toView(viewport.camera, at), radius, blast, 9);
  }
  if (viewport.badge === 0) return;
  const sizedFor = ({ figure }: Placed): Viewport => ({ ...viewport, badge: figure.signs?.size ?? viewport.badge });
  paintEach((each) => paintDamage(ctx, sizedFor(each), each));
  paintEach((each) => paintSigns(ctx, sizedFor(each), each));
}
