import { RED_AND_BLUE, type Faction, type Factions } from '#shared/battle/factions';
import type { Side } from '#shared/battle/terms';
import type { Figure, Signs } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import { extent, footprint, type Base } from '#shared/geometry/bases';
import { boxAround, boxCentre, boxOver, distance, type Box, type Point, type Pose } from '#shared/geometry/points';
import { encloses } from '#shared/geometry/polygons';
import type { LengthUnit } from '#shared/lengths';
import { fromView, toView, type Camera, type Size } from './camera';

/** How the table is seen. `badge` is the size in pixels of badges and tokens, from which lines and text take theirs. */
export interface Viewport {
  camera: Camera;
  view: Size;
  badge: number;
  /** Real miniatures stand on the picture, so only their bases' edges are drawn. */
  outlines?: boolean;
  /** With grid references, a scale bar and the names of terrain. */
  references?: boolean;
  /** The scale bar's. */
  unit?: LengthUnit;
  /** The scene's. Painters read them with `factionIn`. */
  factions?: Factions;
}

/** A side's name, emblem and colours, for whatever paints it. */
export const factionIn = ({ factions = RED_AND_BLUE }: Viewport, side: Side): Faction => factions[side];

/** The size of the board's lettering, in pixels. */
export const emOf = ({ badge }: Viewport): number => Math.round(badge * 0.72);

/** The pixels that a base spans. */
export function baseBox({ camera }: Viewport, base: Base, at: Pose): Box {
  const box = extent(footprint(base, at));
  const [left, top] = toView(camera, [box.left, box.top]);
  const [right, bottom] = toView(camera, [box.right, box.bottom]);
  return { left, top, right, bottom };
}

/** The centres, in pixels, of the badge on a base's left and of the first token on its right. */
export function shoulders(viewport: Viewport, base: Base, at: Pose, signs?: Signs): { badge: Point; token: Point } {
  const { view } = viewport;
  const { size: badge, spot } = signs ?? { size: viewport.badge, spot: 'shoulders' };
  const box = baseBox(viewport, base, at);
  // A round or slanted base leaves the corners of its box empty, so the signs move in to touch it.
  const roundness = 'diameter' in base ? 1 : Math.abs(Math.sin((at[2] * Math.PI) / 90));
  const inset = roundness * 0.1 * (box.right - box.left);
  // However small the base, its signs leave most of it showing.
  const outward = badge / 2 - Math.min(badge * 0.2, (box.right - box.left) * 0.1) - inset;
  const [x, middle] = boxCentre(box);
  const half = (box.right - box.left) / 2;
  const lap = Math.min(badge * 0.15, (box.bottom - box.top) * 0.1);
  const { aside, y } = {
    shoulders: { aside: half + outward, y: box.top + inset - badge * 0.05 },
    above: { aside: badge / 2, y: box.top + lap - badge / 2 },
    flanks: { aside: half - lap + badge / 2, y: middle },
    below: { aside: badge / 2, y: box.bottom - lap + badge / 2 },
  }[spot];
  const onScreen = box.right > 0 && box.left < view.width && box.bottom > 0 && box.top < view.height;
  const place = (across: number): Point =>
    onScreen
      ? [clamp(across, badge / 2, view.width - badge / 2), clamp(y, badge / 2, view.height - badge / 2)]
      : [across, y];
  return { badge: place(x - aside), token: place(x + aside) };
}

/** The pixels that a figure takes up with its badge, tokens and damage bar. */
export function figureBox(viewport: Viewport, base: Base, at: Pose, signs?: Signs): Box {
  const { left, top, right, bottom } = baseBox(viewport, base, at);
  const badge = signs?.size ?? viewport.badge;
  const usual = {
    left: left - badge * 0.8,
    top: top - badge * 0.55,
    right: right + badge * 0.75,
    bottom: bottom + badge * 0.4,
  };
  return signs ? boxOver([usual, boxAround(Object.values(shoulders(viewport, base, at, signs)), badge / 2)]) : usual;
}

/** The same, and what only some figures have: a second token, and the sign beside a crippled one's damage bar. */
export function signedBox(viewport: Viewport, { base, at, signs, yellow, red, crippled, peril }: Figure): Box {
  const box = figureBox(viewport, base, at, signs);
  const badge = signs?.size ?? viewport.badge;
  const [wider, deeper] = [yellow && red ? 0.65 : crippled || peril ? 0.2 : 0, crippled || peril ? 0.25 : 0];
  return { ...box, right: box.right + wider * badge, bottom: box.bottom + deeper * badge };
}

/** A base can be missed by this many pixels, which matters on a large table. */
const HIT_MARGIN = 3;

/** The figure under a pixel. Badges lie over every base, and later figures over earlier ones. */
export function figureAt(viewport: Viewport, figures: readonly Figure[], pixel: Point): string | null {
  const standing = figures.filter((figure) => figure.status === 'on-table');
  const point = fromView(viewport.camera, pixel);
  const onBadge = ({ base, at, marker, signs }: Figure): boolean => {
    if (marker) return false;
    const [x, y] = shoulders(viewport, base, at, signs).badge;
    return Math.max(Math.abs(pixel[0] - x), Math.abs(pixel[1] - y)) < (signs?.size ?? viewport.badge) / 2;
  };
  const onBase =
    (grace: number) =>
    ({ base, at }: Figure): boolean => {
      const { core, radius } = footprint(base, at, -grace / viewport.camera.scale);
      return 'diameter' in base ? distance(at, point) <= radius : encloses(core, point);
    };
  return (
    (standing.findLast(onBadge) ?? standing.findLast(onBase(0)) ?? standing.findLast(onBase(HIT_MARGIN)))?.id ?? null
  );
}
