import { damageOf, DESTROYED_AT } from '#shared/battle/terms';
import type { Figure } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import type { Base } from '#shared/geometry/bases';
import { boxesMeet, type Point, type Pose } from '#shared/geometry/points';
import { pictureUrl } from '#shared/pictures';
import { BADGES } from '../../ui/emblems';
import { SILHOUETTE_HEIGHT, SILHOUETTE_PATHS, SILHOUETTE_WIDTH } from '../../ui/silhouettes';
import { toView } from '../camera';
import { baseBox, figureBox, shoulders, type Lens } from '../figure-layout';
import { imageAt } from '../markers/images';
import { paintMarkers } from '../markers/paint';
import type { Placed } from '../motion';
import { casedStroke, faded, fill, fillPath, isolated, rectangle, stroke, unitOf, type Pen } from './pen';
import { paintBadge, paintRoundel, paintToken, paintWarning } from './signs';
import { theme } from './theme';

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Traces a base's edge, or a line `outset` pixels outside it. */
export function traceBase(pen: Pen, { camera }: Lens, base: Base, at: Pose, outset = 0): void {
  isolated(pen, () => {
    pen.translate(...toView(camera, at));
    pen.rotate(radians(at[2]));
    pen.beginPath();
    const half = (length: number): number => Math.max(0.5, (length * camera.scale) / 2 + outset);
    if ('diameter' in base) {
      pen.arc(0, 0, half(base.diameter), 0, 2 * Math.PI);
    } else {
      const [across, deep] = [half(base.width), half(base.depth)];
      pen.roundRect(-across, -deep, 2 * across, 2 * deep, Math.max(0, camera.scale * 0.25 + outset));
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
function paintPicture(pen: Pen, lens: Lens, image: HTMLImageElement, base: Base, at: Pose, band: number): void {
  const { left, top, right, bottom } = baseBox(lens, base, at);
  const scale = Math.max((right - left) / image.naturalWidth, (bottom - top) / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  isolated(pen, () => {
    traceBase(pen, lens, base, at, -band);
    pen.clip();
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, (left + right - width) / 2, (top + bottom - height) / 2, width, height);
  });
}

export function paintMiniature(
  pen: Pen,
  lens: Lens,
  figure: Pick<Figure, 'side' | 'silhouette' | 'picture' | 'base'>,
  at: Pose,
): void {
  const { fill: body, ink } = BADGES[figure.side];
  const rim = clamp(lens.camera.scale * 0.13, 0.6, 3);
  traceBase(pen, lens, figure.base, [at[0] + 0.15, at[1] + 0.25, at[2]]);
  fill(pen, '#0006');
  traceBase(pen, lens, figure.base, at, -rim / 2);
  fill(pen, theme(body));
  stroke(pen, theme(ink), rim);
  const image = figure.picture && imageAt(pictureUrl(figure.picture));
  if (image) {
    paintPicture(pen, lens, image, figure.base, at, 2.5 * rim);
    return;
  }
  isolated(pen, () => {
    const scale = silhouetteScale(figure.base, at[2]) * lens.camera.scale;
    pen.translate(...toView(lens.camera, at));
    pen.scale(scale, scale);
    pen.translate(-SILHOUETTE_WIDTH / 2, -SILHOUETTE_HEIGHT / 2);
    fillPath(pen, SILHOUETTE_PATHS[figure.silhouette], theme(ink));
  });
}

/** The line lies just outside the base, where the miniature leaves it showing. Red's is barred and Blue's plain. */
function paintStand(pen: Pen, lens: Lens, { side, base }: Figure, at: Pose): void {
  const width = Math.max(3, lens.camera.scale * 0.22);
  traceBase(pen, lens, base, at, width / 2);
  fill(pen, `${theme('ink')}50`);
  // Both lines are light and cased in black, so that neither is lost on ground of its own colour.
  casedStroke(pen, theme(side === 'red' ? 'paper' : 'blue-fill'), width, width / 2);
  if (side === 'red') stroke(pen, theme('token-red'), width, [1.5 * width, 3 * width]);
}

function paintDamage(pen: Pen, lens: Lens, { figure, at }: Placed): void {
  if (damageOf(figure) === 0) return;
  const { badge } = lens;
  const box = baseBox(lens, figure.base, at);
  const edge = Math.round(unitOf(lens) * 0.7);
  const width = Math.round(clamp(box.right - box.left, badge, badge * 2.4));
  const height = Math.round(badge * 0.19) + 1;
  const left = Math.round((box.left + box.right - width) / 2);
  const top = Math.round(box.bottom + edge + badge * 0.08);
  const lengthOf = (damage: number): number => Math.round(width * Math.min(1, damage / DESTROYED_AT));
  rectangle(pen, left - edge, top - edge, width + 2 * edge, height + 2 * edge, theme('ink'));
  rectangle(pen, left, top, lengthOf(damageOf(figure)), height, theme('damage-temporary'));
  rectangle(pen, left, top, lengthOf(figure.permanent), height, theme('damage-permanent'));

  const corner: Point = [left + width + badge * 0.4, top];
  if (figure.peril) paintWarning(pen, corner, badge);
  else if (figure.crippled) paintRoundel(pen, 'crack', corner, badge * 0.8, theme('refuse'), 3.6);
}

function paintSigns(pen: Pen, lens: Lens, { figure, at }: Placed): void {
  const { badge, token } = shoulders(lens, figure.base, at);
  const size = lens.badge * 0.95;
  if (figure.yellow) paintToken(pen, 'yellow', token, size);
  if (figure.red)
    paintToken(pen, 'red', figure.yellow ? [token[0] + size * 0.62, token[1] + size * 0.45] : token, size);
  if (figure.hidden) paintRoundel(pen, 'hidden', badge, lens.badge * 1.15, theme('secret'), 2.6);
  else paintBadge(pen, figure.side, figure.number, badge, lens.badge);
}

/** It leaves the side's colour showing through. */
function paintVeil(pen: Pen, lens: Lens, { figure, at }: Placed): void {
  if (!figure.hidden) return;
  const unit = unitOf(lens);
  traceBase(pen, lens, figure.base, at, 2.5 * unit);
  fill(pen, `${theme('toon-ray')}70`);
  casedStroke(pen, theme('secret'), 2 * unit, unit, [5 * unit, 3 * unit]);
}

export function paintFigures(pen: Pen, lens: Lens, figures: readonly Placed[]): void {
  const view = { left: 0, top: 0, right: lens.view.width, bottom: lens.view.height };
  paintMarkers(pen, lens, figures);
  const seen = figures.filter(({ figure, at }) => !figure.marker && boxesMeet(view, figureBox(lens, figure.base, at)));
  const paintEach = (paint: (placed: Placed) => void): void => {
    for (const placed of seen) faded(pen, placed.opacity, () => paint(placed));
  };
  // In passes, so that in a crowd no base hides a neighbour's number.
  paintEach(({ figure, at }) => (lens.outlines ? paintStand : paintMiniature)(pen, lens, figure, at));
  paintEach((placed) => paintVeil(pen, lens, placed));
  if (lens.badge === 0) return;
  paintEach((placed) => paintDamage(pen, lens, placed));
  paintEach((placed) => paintSigns(pen, lens, placed));
}
